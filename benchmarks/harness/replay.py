"""A model server that replays stored replies, and writes out each request that has none yet.

FOLDER/instructions/ holds each system prompt and its tools once, FOLDER/waiting/NAME.md a request, and
FOLDER/replies/NAME.json its reply: the final JSON object, or {"tool_calls": [{"name", "arguments"}]}.
"""

import hashlib
import json
import re
import time
from pathlib import Path
from typing import Any

from llm.prompts import phrase
from tests.support.model_server import ModelServer, tool_calls

Request = dict[str, Any]

# Any status that makes a run give the model up, so that it asks nothing which builds on a missing reply.
NO_REPLY = 403
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class ReplayServer(ModelServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(script=self._reply)
        self.folder = folder
        for part in ("instructions", "waiting", "replies"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        self.begin("")

    def begin(self, job: str, *, gather_seconds: float = 0) -> None:
        """`gather_seconds` holds a refusal back, so that the calls made beside it arrive too."""
        self.job, self.gather_seconds = job, gather_seconds
        self.waiting: list[str] = []
        self.first_attempts: list[str] = []
        self.corrections = 0
        self.requests.clear()
        for stale in (self.folder / "waiting").glob(f"{job}.*.md"):
            stale.unlink()

    def tool_results(self) -> list[str]:
        messages = (message for request in self.requests for message in request["messages"])
        return list(dict.fromkeys(message["content"] for message in messages if message["role"] == "tool"))

    def _reply(self, request: Request) -> Any:
        name = f"{self.job}.{_digest(request['messages'], request.get('tools'))}"
        stored = self.folder / "replies" / f"{name}.json"
        if not stored.exists():
            (self.folder / "waiting" / f"{name}.md").write_text(self._readable(request), encoding="utf-8")
            self.waiting.append(name)
            time.sleep(self.gather_seconds)
            return NO_REPLY
        text = stored.read_text(encoding="utf-8")
        try:
            reply = json.loads(text)
        except ValueError:
            # HAMA gets what the model wrote, well formed or not.
            reply = text
        if isinstance(reply, dict) and "tool_calls" in reply:
            calls = [(call.get("name", ""), call.get("arguments", {})) for call in reply["tool_calls"]]
            return tool_calls(calls, prefix=f"call_{len(request['messages'])}")
        if request["messages"][-1]["content"].startswith(phrase("mend", problem="\0").partition("\0")[0]):
            self.corrections += 1
        else:
            self.first_attempts.append(json.dumps(reply, ensure_ascii=False).replace('\\"', '"'))
        return reply

    def _readable(self, request: Request) -> str:
        system, *rest = request["messages"]
        tools = [tool["function"] for tool in request.get("tools", [])]
        shared = f"instructions/{_digest(system, tools)}.md"
        listed = "".join(f"\n{json.dumps(tool, ensure_ascii=False, separators=(',', ':'))}" for tool in tools)
        text = f"[system]\n{system['content']}\n" + (f"\n[tools]{listed}\n" if tools else "\n[no tools]\n")
        (self.folder / shared).write_text(text, encoding="utf-8")
        return "\n".join([f"[system and tools: {shared}]", *map(_message, rest)]) + "\n"


def _message(message: dict[str, Any]) -> str:
    calls = [
        f"{call['function']['name']} {call['function']['arguments']}"
        for call in message.get("tool_calls", [])
    ]
    return "\n".join([f"[{message['role']}]", *calls, *filter(None, [(message["content"] or "").strip()])])


def _digest(*parts: Any) -> str:
    return hashlib.sha256(_UUID.sub("", json.dumps(parts, sort_keys=True)).encode()).hexdigest()[:8]
