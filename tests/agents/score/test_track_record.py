import csv
import gzip

import pytest

from agents.score.samples import Sample
from tests.support import pages
from tests.support.jobs import run_jobs
from tests.support.trades import HYNIX, SAMSUNG, move_clock, propose, trade
from trading import decisions


def bar(shared, symbol, day, later=0):
    with gzip.open(shared / "market" / "bars" / f"{symbol}.csv.gz", "rt") as file:
        rows = list(csv.DictReader(file))
    row = rows[[row["date"] for row in rows].index(day) + later]
    return {name: float(row[name]) for name in ("open", "close")}


@pytest.mark.market("recorded")
def test_a_rejected_purchase_shows_the_return_that_the_bar_files_give(shared, api, account):
    decisions.reject(propose(account))
    decisions.reject(propose(account, symbol="NVDA"))
    move_clock("2026-01-05 15:29")
    assert api.read("track-record")["proposals"][1]["returns"] == {"5": None, "20": None, "60": None}

    move_clock("2026-01-30 10:00")
    record = api.read("track-record")
    nvidia, samsung = record["proposals"]
    for days in (5, 20):
        for figure, scored, symbol, day, shown in (
            ("returns", samsung, SAMSUNG, "2025-12-24", "open"),
            ("index_returns", samsung, "^KS11", "2025-12-24", "open"),
            ("returns", nvidia, "NVDA", "2025-12-23", "close"),
        ):
            expected = bar(shared, symbol, day, days)["close"] / bar(shared, symbol, day)[shown] - 1
            assert scored[figure][str(days)] == pytest.approx(expected, abs=1e-7)
    assert (samsung["status"], samsung["returns"]["60"]) == ("rejected", None)
    rejected = record["summary"]["decisions"]["5"]["rejected"]
    assert rejected["mean"] == pytest.approx(-(samsung["after_costs"]["5"] + nvidia["after_costs"]["5"]) / 2)
    assert (rejected["count"], rejected["too_small"]) == (2, True)


def test_an_edit_is_credited_with_the_part_that_it_left_out(api, account):
    decisions.approve(decisions.edit(propose(account, quantity=10), [decisions.Change(SAMSUNG, 4)]))
    run_jobs()
    propose(account, symbol=HYNIX)
    move_clock("2026-01-06 10:00")
    record = api.read("track-record")
    assert [each["status"] for each in record["proposals"]] == ["expired", "approved", "superseded"]
    assert all(each["returns"]["5"] is not None for each in record["proposals"])
    edited = record["summary"]["decisions"]["5"]["edited"]
    assert edited["mean"] == pytest.approx(-0.6 * record["proposals"][2]["after_costs"]["5"])


def test_the_page_and_chat_answer_the_three_questions_and_say_that_the_sample_is_small(api, account, user):
    for _ in range(2):
        api.run("research", symbol=SAMSUNG)
    decisions.reject(propose(account, symbol=HYNIX))
    trade(account, quantity=100)
    move_clock("2026-01-07 10:00")

    summary = api.read("track-record")["summary"]
    total = int(api.read("portfolio")["total_value"])
    assert summary["performance"]["portfolio"] == pytest.approx(total / 100_000_000 - 1)
    assert sum(band["stock"]["count"] for band in summary["by_score"]["5"]) == 1
    said = api.chat("이번 주 코스피보다 잘했어? 내가 거절한 건?")["final_response"]["text"]
    for text in (said, pages.text(pages.signed_in(user).get("/track-record"))):
        assert all(word in text for word in ("코스피", "SK하이닉스", "표본"))


def test_a_sample_concludes_nothing_until_it_is_large_and_clear():
    assert Sample.of([0.01, 0.03, None]).margin == pytest.approx(12.706 * 0.01, rel=1e-3)
    signs = [Sample.of(values).sign for values in ([0.1, 0.11] * 5, [0.1, -0.09] * 20, [-0.1, -0.11] * 20)]
    assert signs == [0, 0, -1]
