"""An investor's program: REST with a token, and the event socket."""

import json
import ssl
import time
import uuid
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx
from websockets.sync.client import ClientConnection, connect

if TYPE_CHECKING:
    from playwright.sync_api import Page

PASSWORD = "a long password for loopback"
# Never used on loopback, but each client would otherwise spend 20 ms on loading certificates.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Investor(httpx.Client):
    """Paths are relative to /api/v1."""

    def __init__(self, url: str, username: str, token: str) -> None:
        self.url, self.username, self.password, self.token = url, username, PASSWORD, token
        headers = {"Authorization": f"Bearer {token}"}
        super().__init__(base_url=f"{url}/api/v1", headers=headers, timeout=90, trust_env=False, verify=TLS)

    @classmethod
    def sign_up(cls, url: str, username: str = "") -> "Investor":
        return cls.with_password(url, username or f"investor-{uuid.uuid4().hex[:12]}", route="signup")

    @classmethod
    def with_password(cls, url: str, username: str, route: str = "token") -> "Investor":
        with httpx.Client(timeout=90, trust_env=False, verify=TLS) as client:
            reply = client.post(
                f"{url}/api/v1/auth/{route}", json={"username": username, "password": PASSWORD}
            )
        return cls(url, username, body(reply)["token"])

    def read(self, path: str) -> Any:
        return body(self.get(path))

    def page(self, path: str) -> str:
        """For an investor who has a session cookie."""
        return self.get(self.url + path).raise_for_status().text

    def submit(self, path: str, **fields: Any) -> Any:
        return body(self.post(path, json=fields))

    def run(self, path: str, **fields: Any) -> Any:
        """Start a run, and return it once it has ended or waits for an approval."""
        return self.submit(f"{path}?wait=60", **fields)

    def sign_in(self, page: "Page", path: str = "/") -> None:
        """Sign a browser in as this investor, and go to `path`."""
        page.goto(f"{self.url}/login?next={quote(path)}")
        page.fill("[name=login]", self.username)
        page.fill("[name=password]", self.password)
        with page.expect_navigation():
            page.press("[name=password]", "Enter")

    def events(self) -> ClientConnection:
        return connect(
            f"{self.url.replace('http', 'ws', 1)}/ws/events",
            additional_headers={"Authorization": self.headers["Authorization"]},
            proxy=None,
            max_queue=None,
        )


def body(reply: httpx.Response) -> Any:
    if not reply.is_success:
        raise RuntimeError(f"{reply.request.method} {reply.url.path}: {reply.status_code} {reply.text[:500]}")
    return reply.json()


def await_event(socket: ClientConnection, type: str, seconds: float = 60, **data: Any) -> dict[str, Any]:
    """The data of the next event of that type which has the given values."""
    deadline = time.monotonic() + seconds
    while True:
        event = json.loads(socket.recv(max(deadline - time.monotonic(), 0)))
        if event["type"] == type and data.items() <= event["data"].items():
            return event["data"]
