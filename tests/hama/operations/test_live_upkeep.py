"""The refresh of the live market, `hama doctor`, the page of source states and `hama record`."""

import io
from contextlib import suppress
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from hama import tasks
from market import clock, instruments, refresh, store
from market.models import Valuation
from market.providers import recorded
from portfolio.watchlist.models import Watched
from tests.support import loopback, model_server, pages
from tests.support.investors import give
from watches.models import Watch

pytestmark = pytest.mark.market("empty")

SAMSUNG, DRUGS, CASINO = "005930.KS", "999990.KQ", "999980.KQ"
PAGE = "/admin/market/sourcehealth/"


def hama(*arguments):
    output = io.StringIO()
    with suppress(SystemExit):
        call_command(*arguments, stdout=output, stderr=output)
    return output.getvalue()


def test_held_listed_and_watched_names_are_kept_fresh(live_market, user, account):
    give(account, DRUGS, 10, price=20_000)
    Watched.objects.create(user=user, symbol=CASINO)
    Watch.objects.create(user=user, symbol="AAPL", below=200, since=clock.now(), adjusted_at=clock.now())
    tasks.refresh_prices(timestamp=0)
    tasks.refresh_facts(timestamp=0)
    view, wanted = store.view(), {DRUGS, CASINO, "AAPL"}
    assert view.quotes(live_market.stocks).keys() == wanted
    assert all(view.valuation(symbol) and view.headlines(symbol) for symbol in wanted)
    assert any("뉴욕증시" in each.title for each in view.headlines())


def test_the_doctor_tells_each_kind_of_trouble_apart(live_market):
    live_market.use_keys(HAMA_DART_API_KEY="a-wrong-key", HAMA_KIS_APP_KEY="", HAMA_KIS_APP_SECRET="")
    live_market.fail("ecos", how="quota")
    live_market.fail("google_news", how="login")
    report = hama("doctor")
    for expected in (
        "ok    Database",
        "FAIL  Worker",
        "off   Model",
        "ok    Yahoo Finance (prices, splits and dividends): Answering",
        "Refuses the key (status 010)\n        Check HAMA_DART_API_KEY",
        "Over its quota (ERROR-602)\n        Wait",
        "check the network and HAMA_GOOGLE_NEWS_URL",
        "No key is set\n        Optional. Get a key at apiportal.koreainvestment.com",
    ):
        assert expected in report
    assert "a-wrong-key" not in report
    live_market.use_keys()
    assert "ok    OpenDART" in hama("doctor")


def test_the_doctor_tries_the_model_the_mail_server_and_the_bot(db, settings):
    settings.EMAIL_CONFIGURED, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    with loopback.serving(lambda *_: (404, b"")) as closed_by_now:
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", int(closed_by_now.rpartition(":")[2])

    def telegram(path, *_):
        known = path == "/bot1:right/getMe"
        return 200, {"ok": known, "result": {"username": "hama_bot"}, "description": "Unauthorized"}

    with loopback.serving(telegram) as settings.TELEGRAM_URL:
        settings.TELEGRAM_TOKEN = "1:right"
        with model_server.serving(script=model_server.passes_the_trial):
            working = hama("doctor")
        settings.TELEGRAM_TOKEN = "1:wrong"
        with loopback.serving(lambda *_: (401, {})) as settings.MODEL_BASE_URL:
            failing = hama("doctor")
    assert "ok    Model" in working and "@hama_bot" in working and "FAIL  Email" in working
    assert "does not answer (HTTP 401)" in failing and "does not answer (Unauthorized)" in failing
    assert "A demo asks none" in working


def test_the_admins_page_shows_each_state_and_ends_a_rest(live_market, user, other_user):
    user.is_staff = user.is_superuser = other_user.is_staff = True
    user.save()
    other_user.save()
    live_market.fail("naver_flows")
    refresh.ensure([SAMSUNG], ["flows"])
    live_market.fail(how=None)
    assert pages.signed_in(other_user).get(PAGE).status_code == 403
    client = pages.signed_in(user)
    page = client.get(PAGE)
    assert "Not answering (HTTP 503)" in pages.text(page) and "HAMA_DART_API_KEY" in pages.text(page)
    pages.press(client, page, "End its rest")
    refresh.ensure([SAMSUNG], ["flows"])
    assert store.view().flows(SAMSUNG)


def test_a_recording_replays_what_was_live(live_market, settings, tmp_path):
    def seen(view):
        def plain(rows):
            own = ("id", "_state", "source", "stored_at", "known_at")
            return [{name: value for name, value in vars(row).items() if name not in own} for row in rows]

        stock = instruments.get(DRUGS)
        facts = [view.flows(DRUGS), view.financials(DRUGS), view.filings(DRUGS), view.headlines(DRUGS)]
        facts += [[view.valuation(DRUGS)], [view.company(DRUGS)], view.macro("kr_cpi", 12)]
        assert all(facts)
        return [*map(plain, facts), view.bars(DRUGS).close.tolist(), stock.sector, stock.industry]

    live_market.use_keys()
    assert "Recorded 5 symbols" in hama("record", tmp_path / "today", "가상제약")
    next_morning = live_market.now + timedelta(hours=22)
    live = seen(store.view(next_morning))
    settings.MARKET_MODE = "recorded"
    recorded.load(tmp_path / "today")
    assert seen(store.view(next_morning)) == live
    assert not recorded.is_simulated(tmp_path / "today")
    assert store.view(recorded.default_start()).quote(DRUGS).source == "recorded"
    assert Valuation.objects.exists() and not store.view(recorded.default_start()).valuation(DRUGS)


def test_recording_overwrites_no_folder_and_writes_no_empty_one(live_market, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(CommandError, match="in use"):
        hama("record", tmp_path)
    live_market.fail()
    with pytest.raises(CommandError, match="no prices"):
        hama("record", tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
