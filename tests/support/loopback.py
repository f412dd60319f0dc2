"""A small HTTP server on loopback, for standing in for an outside source."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import orjson


@contextmanager
def serving(answer, tls=None):
    """Yields the server's URL. `answer(path, query, headers)` gives a status, a body and any headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked = urlsplit(self.path)
            status, body, *extra = answer(unquote(asked.path), dict(parse_qsl(asked.query)), self.headers)
            content = body if isinstance(body, bytes) else orjson.dumps(body)
            with suppress(ConnectionError):  # the client may have stopped waiting
                self.send_response(status)
                for name, value in {"Content-Length": len(content), **(extra[0] if extra else {})}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.do_GET()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
