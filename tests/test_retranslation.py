"""Stored sentences after a change of language."""

from datetime import date

import pytest
from django.utils import translation

from foundation.words import day, money, say, shares, short_won
from market import instruments, listing
from market.stored_text import in_readers_language
from tests.support import pages
from tests.watches.scenes import buy_then_fall
from watches import checks

pytestmark = pytest.mark.market("empty")


@pytest.fixture(autouse=True)
def listed(db):
    listing.install_builtin()


def notice(symbol):
    stock = instruments.get(symbol)
    price, now = money(1250, stock.currency), money(1190, stock.currency)
    sentences = [
        say("{name} reached your stop of {price}. It is now {now}.", name=stock.label, price=price, now=now),
        say(
            "Only whole shares sell here, so sell the remaining {shares} at your broker.", shares=shares(0.5)
        ),
        say("If you reject this sale, the stop ends."),
        say("It touched the fixed-rule stop on {day}.", day=day(date(2026, 1, 30))),
    ]
    return " ".join(sentences)


@pytest.mark.parametrize("symbol", ["000660.KS", "360750.KS", "NVDA"])
@pytest.mark.parametrize(("written", "read"), [("ko", "en"), ("en", "ko"), ("ko", "ko"), ("en", "en")])
def test_a_notice_reads_as_if_written_in_the_readers_language(symbol, written, read):
    with translation.override(written):
        stored = notice(symbol)
    with translation.override(read):
        assert in_readers_language(stored) == notice(symbol)


def test_a_rounded_sum_keeps_its_size():
    stored = say("Your free cash of {cash} does not cover one such order today.", cash=short_won(123_400_000))
    with translation.override("en"):
        assert "₩123.4M" in in_readers_language(stored)


def test_words_that_are_not_hamas_stay_as_they_are():
    stored = f"장기 투자용이라 팔지 않는다. {say('If you reject this sale, the stop ends.')} 끝"
    with translation.override("en"):
        assert (
            in_readers_language(stored)
            == "장기 투자용이라 팔지 않는다. If you reject this sale, the stop ends. 끝"
        )


def test_an_alert_and_its_card_follow_a_change_of_language(api, user, account):
    buy_then_fall(account)
    checks.check_prices()
    api.patch("/api/v1/profile", {"language": "en"})
    for path in ("/", "/watches", "/approvals"):
        text = pages.text(pages.signed_in(user).get(path))
        assert "Samsung Electronics reached your stop of ₩95,000. It is now ₩94,000." in text, path
