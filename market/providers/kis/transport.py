"""Calling KIS with one key: its token, its rate limit, its envelope and its pages."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache, cached_property
from typing import Any

import httpx
from django.conf import settings
from django.db import connection
from django.db.models import F, Q
from django.utils import timezone

from foundation.retry import retrying
from market.providers.kis import sealing
from market.providers.kis.errors import BadKey, Refused, Uncertain, Unreachable
from market.providers.kis.models import KeyState

Reply = dict[str, Any]

BAD_TOKEN = {"EGW00121", "EGW00122", "EGW00123"}
TOO_FAST = {"EGW00201", "EGW00215"}
BAD_KEY = {"EGW00103", "EGW00105", "EGW00304"}
# Business refusals, and faults in the request itself. After any other code an order may have been taken.
PROVES_REFUSAL = re.compile(r"APB[A-Z]\d+|OPSQ(000[12]|2\d{3}|999\d)|EGW00(00[34]|1\d\d|20[4-9]|21[0-3]|303)")
NO_ROWS = "KIOK0560"
ATTEMPTS = 4
MAX_PAGES = 200
# KIS issues one token a minute, and tells the account's owner of each.
TOKEN_INTERVAL = timedelta(seconds=61)
TOKEN_MARGIN = timedelta(minutes=10)
# A new key on the real host gets 3 calls a second. Its age is unknown, so its first use here counts.
KEY_IS_NEW_FOR = timedelta(days=3)
NEW_KEY_SLOWDOWN = 3

_TAKE_A_TURN = """
INSERT INTO kis_access_keystate AS state (digest, sealed_token, next_call_at)
VALUES (%(digest)s, '', clock_timestamp() + %(spacing)s)
ON CONFLICT (digest) DO UPDATE
    SET next_call_at = greatest(state.next_call_at, clock_timestamp()) + %(spacing)s
RETURNING next_call_at - %(spacing)s - clock_timestamp()
"""


class _TurnedAway(Unreachable):
    """The gateway did not pass the call on, and may next time."""


class _ServerFault(Uncertain):
    """KIS answered with a fault of its own, which often passes."""


@cache
def _http() -> httpx.Client:
    # No kept connections: one that the far side has dropped would make an order's outcome unknown.
    return httpx.Client(limits=httpx.Limits(max_keepalive_connections=0))


@dataclass(frozen=True)
class Kis:
    """`host` is a key of `settings.KIS_HOSTS`."""

    host: str
    app_key: str = field(repr=False)
    app_secret: str = field(repr=False)

    @property
    def is_mock(self) -> bool:
        return self.host == "kis_mock"

    def get(self, path: str, tr_id: str, params: dict[str, str]) -> Reply:
        return self._call("GET", path, tr_id, "", params=params)[0]

    def post(self, path: str, tr_id: str, body: dict[str, str]) -> Reply:
        return self._call("POST", path, tr_id, "", json=body)[0]

    def pages(self, path: str, tr_id: str, params: dict[str, str], width: int) -> Iterator[Reply]:
        cursor, continuing = {f"CTX_AREA_FK{width}": "", f"CTX_AREA_NK{width}": ""}, ""
        for _ in range(MAX_PAGES):
            reply, more = self._call("GET", path, tr_id, continuing, params=params | cursor)
            yield reply
            if not more:
                return
            cursor, continuing = {name: reply.get(name.lower(), "") for name in cursor}, "N"
        raise Uncertain(f"KIS sent more than {MAX_PAGES} pages")

    def _call(
        self, method: str, path: str, tr_id: str, continuing: str, **content: Any
    ) -> tuple[Reply, bool]:
        """An order is sent again only when the gateway turned it away, so that nothing can have happened."""
        passing = (_TurnedAway, _ServerFault) if method == "GET" else _TurnedAway
        again = retrying(passing, attempts=ATTEMPTS, first=settings.KIS_SPACING[self.host])
        return again(self._call_once, method, path, tr_id, continuing, **content)

    def _call_once(
        self, method: str, path: str, tr_id: str, continuing: str, **content: Any
    ) -> tuple[Reply, bool]:
        token = self._token()
        self._wait_for_turn()
        headers = {
            "content-type": "application/json; charset=utf-8",
            "authorization": f"Bearer {token}",
            "appkey": self.app_key,
            "appsecret": self.app_secret,
            "tr_id": tr_id,
            "tr_cont": continuing,
            "custtype": "P",
        }
        reply, response = self._send(method, path, headers=headers, **content)
        code, message = str(reply.get("msg_cd") or ""), str(reply.get("msg1", "")).strip()
        if reply.get("rt_cd") == "0" or code == NO_ROWS:
            return reply, response.headers.get("tr_cont") in ("F", "M")
        if code in BAD_TOKEN:
            self._forget(token)
        if code in BAD_TOKEN | TOO_FAST:
            raise _TurnedAway(f"{message} ({code})")
        if code in BAD_KEY:
            raise BadKey(message)
        if "rt_cd" in reply and PROVES_REFUSAL.fullmatch(code):
            raise Refused(code, message)
        raise _ServerFault(f"{message} ({code or response.status_code})")

    def _send(self, method: str, path: str, **request: Any) -> tuple[Reply, httpx.Response]:
        assert not connection.in_atomic_block, "a call to KIS must not hold a transaction open"
        try:
            url = settings.KIS_HOSTS[self.host] + path
            response = _http().request(method, url, timeout=settings.KIS_TIMEOUT, **request)
            reply = response.json()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
            raise Unreachable(type(error).__name__) from None
        except (httpx.HTTPError, ValueError) as error:
            # Only the kind of error is kept, since its text may quote a header.
            raise Uncertain(type(error).__name__) from None
        if not isinstance(reply, dict):
            raise Uncertain("not a KIS reply")
        return reply, response

    @cached_property
    def _digest(self) -> str:
        return sealing.fingerprint(self.host, self.app_key, self.app_secret)

    def spacing(self) -> timedelta:
        """The time between two calls on this key."""
        usual = timedelta(seconds=settings.KIS_SPACING[self.host])
        new = KeyState.objects.filter(pk=self._digest, first_used_at__gt=timezone.now() - KEY_IS_NEW_FOR)
        return usual * NEW_KEY_SLOWDOWN if not self.is_mock and new.exists() else usual

    def _wait_for_turn(self) -> None:
        turn: dict[str, Any] = {"digest": self._digest, "spacing": self.spacing()}
        with connection.cursor() as cursor:
            cursor.execute(_TAKE_A_TURN, turn)
            time.sleep(max(cursor.fetchone()[0].total_seconds(), 0))

    def _token(self) -> str:
        while True:
            now = timezone.now()
            state = KeyState.objects.get_or_create(digest=self._digest, defaults={"first_used_at": now})[0]
            if (
                state.token_expires_at
                and state.token_expires_at > now
                and (token := sealing.unseal(state.sealed_token))
            ):
                return token
            may_ask = Q(token_asked_at=None) | Q(token_asked_at__lt=now - TOKEN_INTERVAL)
            if KeyState.objects.filter(may_ask, pk=self._digest).update(token_asked_at=now):
                return self._issue_token()
            if not self._is_on_its_way():
                raise Unreachable("KIS issues one token a minute")
            time.sleep(0.05)

    def _is_on_its_way(self) -> bool:
        """Whether another process is asking for a token right now, or has just been given one."""
        state, now = KeyState.objects.get(pk=self._digest), timezone.now()
        if state.token_asked_at is None:
            return True
        has_failed = state.token_expires_at == state.token_asked_at
        return not has_failed and (now - state.token_asked_at).total_seconds() <= settings.KIS_TIMEOUT

    def _issue_token(self) -> str:
        body = {"grant_type": "client_credentials", "appkey": self.app_key, "appsecret": self.app_secret}
        state = KeyState.objects.filter(pk=self._digest)
        try:
            reply, _response = self._send("POST", "/oauth2/tokenP", json=body)
        except Uncertain as doubt:
            state.update(token_expires_at=F("token_asked_at"))
            raise Unreachable(str(doubt)) from None
        except Unreachable:
            state.update(token_asked_at=None)
            raise
        if "access_token" not in reply:
            code = reply.get("error_code") or reply.get("msg_cd")
            message = f"{reply.get('error_description') or reply.get('msg1')} ({code})"
            if code in BAD_KEY:
                state.update(token_asked_at=None)
                raise BadKey(message)
            state.update(token_expires_at=F("token_asked_at"))
            raise Unreachable(message)
        expires_at = timezone.now() + timedelta(seconds=int(reply.get("expires_in", 86400))) - TOKEN_MARGIN
        state.update(sealed_token=sealing.seal(reply["access_token"]), token_expires_at=expires_at)
        return str(reply["access_token"])

    def _forget(self, token: str) -> None:
        """Unless another process has already replaced it."""
        state = KeyState.objects.get(pk=self._digest)
        if sealing.unseal(state.sealed_token) == token:
            KeyState.objects.filter(pk=self._digest, sealed_token=state.sealed_token).update(
                token_expires_at=None
            )
