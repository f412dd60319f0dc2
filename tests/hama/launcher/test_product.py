"""`hama demo` as its user meets it: a real process, on a private cluster, in a home named in Hangul."""

import socket
from datetime import datetime

import httpx
import psutil
import pytest

from benchmarks.harness.product import START, alive, eventually, prepared

pytestmark = pytest.mark.whole_product


@pytest.fixture(scope="module")
def demo():
    with prepared() as product:
        product.environment.pop("DATABASE_URL")
        product.start()
        yield product


def clock(demo):
    return demo.query("SELECT at FROM market_clock")[0][0]


def test_the_printed_link_signs_in_an_investor_with_holdings(demo):
    with httpx.Client(base_url=demo.url, follow_redirects=True, trust_env=False) as browser:
        assert browser.get("/healthz").status_code == 200
        browser.get(demo.sign_in_link)
        assert len(browser.get("/api/v1/portfolio").json()["holdings"]) >= 5
        admin = browser.post(
            "/api/v1/auth/token", json={"username": "admin", "password": demo.admin_password}
        )
    assert admin.json()["token"]
    listening = {each.laddr.ip for each in demo.child("web").net_connections() if each.status == "LISTEN"}
    assert listening == {"127.0.0.1"}


def test_a_second_start_on_the_same_home_is_refused(demo):
    second = demo.command("demo", "--port", "0", "--reset")
    assert second.returncode == 1
    assert f"already running from {demo.home}" in second.stderr
    assert clock(demo)


def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, prepared() as product:
        port = taken.getsockname()[1]
        refused = product.command("demo", "--port", str(port))
    assert refused.returncode == 1
    assert f"Port {port} is already in use" in refused.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--at", "2025-12-24T09:30"], "with an offset"),
        (["--data", "nowhere"], "no instruments.csv"),
        (["--port", "70000"], "from 0 to 65535"),
    ],
)
def test_bad_arguments_are_explained(arguments, reason):
    with prepared() as product:
        refused = product.command("demo", *arguments)
    assert refused.returncode
    assert reason in refused.stderr
    assert "Traceback" not in refused.stderr


def test_audit_finds_the_demo_and_notices_a_difference(demo):
    assert demo.command("audit").returncode == 0
    demo.query("UPDATE portfolio_position SET quantity = quantity + 1 WHERE symbol = 'AAPL'")
    audit = demo.command("audit")
    demo.query("UPDATE portfolio_position SET quantity = quantity - 1 WHERE symbol = 'AAPL'")
    assert audit.returncode == 1
    assert "AAPL" in audit.stdout


def test_a_restart_after_kill_9_carries_on_and_sigterm_stops_everything(demo):
    later = datetime.fromisoformat("2025-12-26T10:00:00+09:00")
    investor = demo.new_investor()
    investor.submit("demo/clock", at=later.isoformat())
    demo.kill()
    assert demo.cluster.postmaster()

    earlier = demo.command("demo", "--port", "0", "--at", "2025-12-23T10:00:00+09:00")
    assert "--reset" in earlier.stderr
    assert demo.at == START
    demo.start()
    assert clock(demo) == later
    assert investor.read("profile")

    worker = demo.child("runs")
    worker.kill()
    eventually(lambda: demo.child("runs") not in (None, worker))

    everything = [*psutil.Process(demo.process.pid).children(), demo.cluster.postmaster()]
    demo.stop()
    assert demo.process.returncode == 0
    eventually(lambda: not any(map(alive, everything)), seconds=5)
