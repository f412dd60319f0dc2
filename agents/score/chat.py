from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from agents.runs import requests
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.score import marking, record, returns, wording
from agents.score.models import HORIZONS
from foundation.words import day, percent, say
from market import refresh, store
from market.store import MarketView
from portfolio.risk.returns import BENCHMARKS
from trading.states import ProposalStatus

REJECTIONS_NAMED = 5


def answer(request: requests.TrackRecord, run: RunContext) -> Answer:
    marking.catch_up(run.user)
    refresh.ensure([*run.portfolio.held_symbols(), *BENCHMARKS])
    topics, view, lines = request.topics or ["performance", "decisions", "calls"], store.view(), []
    if "performance" in topics:
        lines.append(wording.performance(record.performance(run.portfolio, view, request.period)))
    if "decisions" in topics:
        lines += _decisions(run.user, view)
    if "calls" in topics:
        lines += _calls(run.user)
    return {
        "text": "\n".join(lines),
        "links": [{"label": _("See the track record"), "url": reverse("track_record")}],
    }


def _decisions(user: User, view: MarketView) -> Iterator[str]:
    rejected = list(record.legs(user).filter(proposal__status=ProposalStatus.REJECTED)[:REJECTIONS_NAMED])
    for leg in rejected:
        since = returns.trading_day(leg.instrument, leg.priced_at)
        change = returns.since(view, leg.symbol, leg.price, since, view.bars(leg.symbol).last_day)
        if change is not None and view.bars(leg.symbol).last_day >= since:
            yield say(
                "You rejected {name} ({side}) on {day}. It was {change} from there at the last close.",
                name=leg.instrument.label,
                side=leg.get_side_display(),
                day=day(since),
                change=percent(change, signed=True),
            )
    for kind, sample in record.decisions(user, HORIZONS[0]).items():
        if sample.count or kind == "rejected":
            yield wording.decision(kind, sample, HORIZONS[0])


def _calls(user: User) -> Iterator[str]:
    for horizon in (HORIZONS[1], HORIZONS[0]):
        if bands := [band for band in record.calls(user, horizon)[0] if band.over_index.count]:
            for band in bands:
                text = say(
                    "Buy score {band}, calls: {count}. After {days} trading days: {excess} on the index.",
                    band=band.group,
                    count=band.over_index.count,
                    days=horizon,
                    excess=wording.average(band.over_index),
                )
                yield f"{text} {wording.caution(band.over_index)}"
            return
    yield say("None of HAMA's calls is {days} trading days old yet.", days=HORIZONS[0])
