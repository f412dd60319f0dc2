"""Email over SMTP and Telegram over HTTP, each to a server on loopback."""

import email
import email.policy
import json
import re
import socket
import threading
from datetime import time, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone

from accounts import events
from accounts.notifications import linking, outbox
from accounts.notifications.models import Contact, Delivery
from foundation.errors import Refusal
from tests.support import pages
from tests.support.trades import propose, trade

TOKEN = "123456:secret-bot-token"


@pytest.fixture
def mailbox(settings):
    received = []

    class Keep:
        async def handle_DATA(self, server, session, envelope):
            received.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(
        Keep(), hostname="127.0.0.1", port=port, server_hostname="localhost", ready_timeout=30
    )
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_CONFIGURED, settings.EMAIL_HOST, settings.EMAIL_PORT = True, "127.0.0.1", port
    yield received
    server.stop()


class Bot(BaseHTTPRequestHandler):
    def do_POST(self):
        bot, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        method = self.path.removeprefix(f"/bot{TOKEN}/")
        bot.updates = [update for update in bot.updates if update["update_id"] >= body.get("offset", 0)]
        reply = {
            "ok": True,
            "result": {"getMe": {"username": "hama_bot"}, "getUpdates": bot.updates}.get(method, {}),
        }
        if bot.down:
            reply = {"ok": False, "description": "Too Many Requests: retry after 5"}
        elif method == "sendMessage":
            bot.sent.append(body)
        self.send_response(200 if reply["ok"] else 429)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def bot(settings):
    with ThreadingHTTPServer(("127.0.0.1", 0), Bot) as server:
        server.sent, server.updates, server.down = [], [], False
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        settings.TELEGRAM_TOKEN, settings.TELEGRAM_URL = TOKEN, f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def reachable(user, **fields):
    return Contact.objects.create(
        user=user, **{"email": "investor@example.com", "telegram_chat": "42", **fields}
    )


def deliver(later=timedelta()):
    now = timezone.now() + later
    outbox.collect(now)
    outbox.send_due(now)


def test_each_kind_goes_once_by_the_channel_chosen_for_it(user, account, mailbox, bot):
    reachable(user, email_kinds=["approval"], telegram_kinds=["fill"])
    order = trade(account)
    for later in (0, 1, 20, 40):
        deliver(timedelta(minutes=later))

    [letter], [message] = mailbox, bot.sent
    assert "삼성전자 10주" in letter["subject"]
    assert f"/approvals/{order.proposal_id}" in letter.get_content()
    assert (message["chat_id"], "체결" in message["text"], "parse_mode" in message) == ("42", True, False)


def test_the_link_in_a_message_approves_nothing(user, account, mailbox):
    reachable(user, telegram_chat="")
    proposal = propose(account)
    deliver()
    [path] = re.findall(r"http://[^/]+(\S+)", mailbox[0].get_content())
    assert pages.signed_in(user).get(path).status_code == 200
    proposal.refresh_from_db()
    assert proposal.pending


def test_markup_and_line_breaks_stay_text(user, mailbox):
    reachable(user, telegram_chat="")
    events.record(user.pk, "alert", kind="filing", text="<b>x</b>\r\nBcc: other@example.com", page="watches")
    deliver()
    assert (mailbox[0]["bcc"], mailbox[0].get_content_type()) == (None, "text/plain")
    assert "<b>x</b>" in mailbox[0].get_content()


def test_quiet_hours_hold_a_message_until_they_end(user, account, bot):
    hour = timezone.localtime().hour
    reachable(user, email="", quiet_from=time((hour - 1) % 24), quiet_until=time((hour + 2) % 24))
    propose(account)
    deliver()
    assert bot.sent == []
    deliver(timedelta(hours=2))
    assert len(bot.sent) == 1


def test_a_failed_delivery_is_retried_and_holds_up_no_trade(user, account, bot):
    reachable(user, email="", telegram_kinds=["fill"])
    bot.down = True
    assert trade(account).status == "filled"
    deliver()
    assert "Too Many Requests" in Delivery.objects.get().error
    bot.down = False
    deliver()
    assert bot.sent == []
    deliver(timedelta(minutes=1))
    assert (len(bot.sent), Delivery.objects.get().due_at) == (1, None)


def test_an_address_counts_once_its_owner_has_opened_the_link(user, other_user, account, mailbox):
    propose(account)
    client = pages.signed_in(user)
    pages.press(client, client.get("/settings/notifications"), "확인 메일 보내기", address="me@example.com")
    [path] = re.findall(r"http://[^/]+(\S+)", mailbox[0].get_content())
    with pytest.raises(Refusal):
        linking.ask_email(user.contact, "again@example.com")
    pages.signed_in(other_user).get(path)
    assert not Contact.objects.exclude(email="").exists()

    client.get(path)
    deliver()
    assert (Contact.objects.get(user=user).email, len(mailbox)) == ("me@example.com", 1)


def test_a_telegram_chat_is_linked_by_its_code(user, bot):
    code = linking.telegram_link(linking.contact_of(user)).split("=")[1]
    bot.updates = [
        {"update_id": n, "message": {"text": text, "chat": {"id": n, "type": "private"}}}
        for n, text in enumerate(["/start ", "/start guess", f"/start {code}", f"/start {code}"])
    ]
    linking.read_telegram()
    assert (Contact.objects.get().telegram_chat, bot.updates, len(bot.sent)) == ("2", [], 1)


def test_a_phone_can_install_the_site(client, db):
    manifest = client.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert [client.get(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]
