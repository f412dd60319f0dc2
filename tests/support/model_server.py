"""A chat-completions server on loopback that behaves as well or as badly as a test wants."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support import model_dialects as dialects
from tests.support.model_author import Author

MISBEHAVIOURS = ["lying", "broken", "looping", "hanging", "dripping", "rate_limited", "garbage"]


class ModelServer(ThreadingHTTPServer):
    """`behaviour` is "truthful" or one of MISBEHAVIOURS; `delay` makes any of them slow.

    `script(request)` takes over where it returns something: a dict is sent as JSON, text as it is,
    `call_tools(...)` as tool calls, and a number as that HTTP status. `requests` holds every body received.
    `dialect` is a real server's habits, from `model_dialects`; `refusals` holds what it turned away.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, behaviour="truthful", *, delay=0.0, script=None, dialect=dialects.plain):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behaviour, self.delay, self.script = behaviour, delay, script
        self.dialect, self.requests, self.refusals = dialect, [], []
        self.stopping = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def reply_to(self, request):
        if self.script and (scripted := self.script(request)) is not None:
            return scripted
        if self.behaviour == "rate_limited":
            return 429
        if self.behaviour == "broken":
            return '{"text": "주가는 987,654원'
        if self.behaviour == "looping":
            names = [tool["function"]["name"] for tool in request.get("tools", [])] or ["search"]
            return call_tools(**{name: {} for name in names})
        return Author(request, lying=self.behaviour == "lying").reply()


class _ToolCalls(list):
    pass


def tool_calls(calls, prefix="call"):
    """`calls` holds pairs of a tool's name and its arguments."""
    return _ToolCalls(
        {
            "id": f"{prefix}_{n}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(given)},
        }
        for n, (name, given) in enumerate(calls)
    )


def call_tools(**arguments_by_tool):
    return tool_calls(arguments_by_tool.items())


def passes_the_trial(request):
    """What a capable model says to `hama doctor`."""
    last = request["messages"][-1]
    if last["role"] == "tool":
        return json.loads(last["content"])
    return call_tools(get_password={"door": "front"}) if request.get("tools") else {"word": "hello"}


@contextmanager
def serving(behaviour="truthful", *, timeout=5.0, name=None, **options):
    """A running server that the settings point at. A subprocess needs OPENAI_BASE_URL=server.url."""
    from django.test import override_settings

    from llm.server import server_at

    # A port can come round again, and must not inherit the last server's rest.
    server_at.cache_clear()
    named = {"MODEL_NAME": name, "MODEL_IS_NAMED": True} if name else {}
    with (
        ModelServer(behaviour, **options) as server,
        override_settings(MODEL_BASE_URL=server.url, MODEL_TIMEOUT_SECONDS=timeout, **named),
    ):
        yield server


class Allowance:
    """A budget that needs no database."""

    def __init__(self, tokens=10**9):
        self.tokens, self.calls = tokens, []

    def remaining(self):
        return self.tokens - sum(self.calls)

    def spend(self, tokens):
        self.calls.append(tokens)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            server.dialect(self.path, request)
        except dialects.Refused as refusal:
            server.refusals.append(refusal.body["message"])
            return self._send(refusal.status, {"error": refusal.body})
        if wants_response := self.path.endswith("/responses"):
            request = dialects.as_chat_request(request)
        server.requests.append(request)
        if server.stopping.wait(None if server.behaviour == "hanging" else server.delay):
            return
        with suppress(ConnectionError):
            if server.behaviour == "dripping":
                self._drip()
            elif server.behaviour == "garbage":
                self._send(200, {"welcome": "to a proxy's sign-in page"})
            elif isinstance(reply := server.reply_to(request), int):
                self._send(reply, {"error": {"message": "No.", "type": "refused"}})
            else:
                if server.dialect is dialects.gemini and isinstance(reply, _ToolCalls):
                    reply[0]["extra_content"] = dialects.SIGNATURE
                completion = _completion(request, reply)
                self._send(200, dialects.as_response(completion) if wants_response else completion)

    def _send(self, status, body):
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(content)

    def _drip(self):
        self.send_response(200)
        self.end_headers()
        while not self.server.stopping.wait(0.05):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass


def _completion(request, reply):
    if isinstance(reply, _ToolCalls):
        message = {"content": None, "tool_calls": reply}
    else:
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)}
    read, written = len(json.dumps(request["messages"], ensure_ascii=False)) // 3, len(str(message)) // 3
    return {
        "id": "stand-in",
        "object": "chat.completion",
        "created": 0,
        "model": request["model"],
        "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **message}}],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }
