import io
import tempfile
from datetime import date, datetime
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db.models import F

from agents.research import scoring
from agents.score import replay
from hama import demo_clock
from market import clock, instruments, series, sessions, store
from market.bars import Bars
from market.models import Financial, Flow, Headline, MacroPoint, Valuation
from market.providers import recorded, simulated
from tests.support import pages
from tests.support.jobs import run_jobs

START, END = date(2025, 7, 1), date(2025, 9, 12)
FIELDS = ("at", "kind", "symbol", "quantity", "amount", "fx_rate", "fee", "tax", "cash", "cost", "realised")


def lines(entries):
    return sorted(tuple(getattr(entry, name) for name in FIELDS) for entry in entries if entry.symbol)


def approve(api, run):
    if run["approval_id"]:
        assert api.post(f"/api/v1/approvals/{run['approval_id']}/approve").status_code == 200


@pytest.mark.parametrize(
    "market", ["simulated", pytest.param("recorded", marks=pytest.mark.market("recorded"))]
)
def test_a_backtest_and_the_same_days_in_the_demo_end_with_the_same_ledger(api, user, account, market):
    rehearsed = replay.run(user, "balanced", START, END).account

    opens = replay.planning_times(START, END)
    clock.set_to(opens[0])
    for at in opens:
        demo_clock.move_to(at, patience=0)
        approve(api, api.run("strategies", strategy_type="balanced"))
        approve(api, api.run("rebalances"))
    demo_clock.move_to(sessions.on("KRX", END).closes, patience=0)

    account.refresh_from_db()
    assert {"buy", "sell"} <= {entry.kind for entry in rehearsed.entries}
    assert lines(account.entries.all()) == lines(rehearsed.entries)
    assert account.cash == rehearsed.portfolio.cash


@pytest.mark.market("empty")
def test_changing_all_data_after_a_date_changes_no_decision_up_to_it(user):
    with tempfile.TemporaryDirectory() as folder:
        simulated.generate(Path(folder))
        recorded.load(Path(folder))
    cut, cut_day = datetime.fromisoformat("2025-08-09T12:00+09:00"), date(2025, 8, 8)

    def decisions():
        entries = replay.run(user, "growth", START, END).account.entries
        scores = [scoring.score(store.view(cut), symbol) for symbol in ("005930.KS", "NVDA", "035720.KS")]
        return lines(e for e in entries if e.at <= cut), scores, lines(e for e in entries if e.at > cut)

    before = decisions()
    for n, (symbol, stored) in enumerate(
        series.load([each.symbol for each in instruments.with_prices()]).items()
    ):
        later, factor = stored.bars.after(cut_day), 0.8 + n % 5 / 10
        prices = (column * factor for column in (later.open, later.high, later.low, later.close))
        series.save(
            symbol, stored.bars.through(cut_day) + Bars.of(later.dates, *prices, later.volume), "changed"
        )
    Valuation.objects.filter(known_at__gt=cut).update(per=F("pbr"), pbr=F("per"))
    for facts in (Flow, Headline, Financial, MacroPoint):
        facts.objects.filter(known_at__gt=cut).delete()
    after = decisions()

    assert before[0] and before[:2] == after[:2]
    assert before[2] != after[2]


def test_the_button_on_a_strategys_card_leads_to_a_finished_backtest(api, user, monkeypatch):
    monkeypatch.setattr("agents.score.backtests.USUAL_SPAN", END - START)
    client, card = pages.signed_in(user), api.run("strategies", strategy_type="stable")["approval_id"]
    address = client.post(f"/approvals/{card}/backtest").url
    assert "0%" in pages.text(client.get(address))
    run_jobs()
    assert pages.tree(client.get(address)).xpath("//*[@data-figure]")


def test_the_command_prints_the_figures_and_leaves_no_user_behind(db, django_user_model):
    printed = io.StringIO()
    call_command("backtest", "dividend", start=START, end=END, stdout=printed)
    assert all(word in printed.getvalue() for word in ("KOSPI", "drawdown", "Turnover"))
    assert not django_user_model.objects.exists()


def test_a_span_without_data_says_why(api):
    span = {"strategy_type": "growth", "start": "2005-01-01", "end": "2005-03-01"}
    started = api.post("/api/v1/backtests", span).json()
    assert "코스피" in api.read(f"backtests/{started['id']}")["problem"]
    assert api.post("/api/v1/backtests", span | {"end": "2004-01-01"}).status_code == 400


def test_a_cards_backtest_holds_its_edited_weights_and_an_adopted_one_can_be_edited_and_tested(
    api, user, account
):
    drawn = api.run("strategies", strategy_type="growth")["approval_id"]
    card = api.post(f"/api/v1/approvals/{drawn}/edit", {"weights": {"114260.KS": 0.2}}).json()["id"]
    started = api.post("/api/v1/backtests", {"approval_id": card, "start": START, "end": END}).json()
    result, bonds = (
        api.read(f"backtests/{started['id']}")["result"],
        store.view().bars("114260.KS").through(END),
    )
    assert result["trades"] == 1
    rise = bonds.close[-1] / bonds.through(START).close[-1] - 1
    assert result["portfolio"]["return"] == pytest.approx(0.2 * rise, abs=0.002)

    api.post(f"/api/v1/approvals/{card}/approve")
    client = pages.signed_in(user)
    client.post(f"/portfolios/{account.pk}/strategy/edit")
    run_jobs()
    [again] = api.read("approvals?status=pending")["results"]
    assert [pick["symbol"] for pick in again["advice"]["recommended_stocks"]] == ["114260.KS"]
    client.post(f"/portfolio/strategy/{api.read('strategy-versions')['results'][0]['id']}/backtest")
    assert user.backtests.latest("id").weights == {"114260.KS": 0.2}
