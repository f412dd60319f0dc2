"""Backtests that an investor asks for, run by the worker."""

from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from procrastinate.contrib.django import app

from accounts.models import User
from agents.runs.lifecycle import TooBusy
from agents.score.models import Backtest
from foundation.errors import Refusal
from foundation.rest import jsonable
from foundation.words import SEOUL
from market import clock
from market.errors import MarketError
from portfolio.limits import Cap
from portfolio.strategy.plans import Plan

USUAL_SPAN = timedelta(days=3 * 365)
LONGEST_SPAN = timedelta(days=3660)
MOST_AT_ONCE = 4


def span(start: date | None, end: date | None) -> tuple[date, date]:
    today = clock.now().astimezone(SEOUL).date()
    end = min(end or today, today)
    if end.year < 2000 or (start and not timedelta() < end - start <= LONGEST_SPAN):
        raise Refusal("bad_span", _("A backtest starts before it ends, and covers up to ten past years."))
    return start or end - USUAL_SPAN, end


@transaction.atomic
def request(
    user: User,
    strategy_type: str,
    start: date | None = None,
    end: date | None = None,
    excluded: Any = (),
    weights: dict[str, float] | None = None,
) -> Backtest:
    if user.backtests.filter(result__isnull=True, problem="").count() >= MOST_AT_ONCE:
        raise TooBusy("too_many_backtests", _("Four backtests are already waiting. Let one finish first."))
    start, end = span(start, end)
    backtest = user.backtests.create(
        strategy_type=strategy_type, start=start, end=end, excluded=list(excluded), weights=weights
    )
    # One at a time on the whole site, since each takes a core for seconds.
    app.configure_task("score.backtest", queue="background", lock="backtest").defer(backtest_id=backtest.pk)
    return backtest


def request_for(user: User, plan: Plan, start: date | None = None, end: date | None = None) -> Backtest:
    """Of the weights that a card or an adopted version shows."""
    weights = {pick["symbol"]: pick["weight"] for pick in plan["recommended_stocks"]}
    return request(user, plan["strategy_type"], start, end, plan["excluded"], weights)


def carry_out(backtest_id: int) -> None:
    from agents.score import replay

    row = Backtest.objects.filter(pk=backtest_id)
    asked = row.select_related("user__profile").get()
    excluded = [Cap(each["scope"], each["target"], 0) for each in asked.excluded]
    with translation.override(asked.user.profile.language):
        problem = _("Something went wrong on our side, and this request stopped. Please try again.")
        try:
            done = replay.run(
                asked.user,
                asked.strategy_type,
                asked.start,
                asked.end,
                excluded,
                weights=asked.weights,
                progress=lambda part: row.update(progress=part),
            )
            row.update(result=jsonable(done.summary()), progress=1, problem="")
        except (Refusal, MarketError) as refusal:
            problem = refusal.detail
        finally:
            row.filter(result__isnull=True).update(problem=problem)
