"""Draws the findings together: the verdict, its target and stop, and the words that open the answer."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research import verdict
from agents.research.analysts.cases import best_points
from agents.research.findings import Finding, Findings, Notes, Statement, Subject, joined
from agents.research.labels import PERIODS, WORKERS
from agents.research.models import Recommendation
from foundation.rest import jsonable
from foundation.words import say
from trading import targets

WORKER_OF_PART = {part: part for part in verdict.WEIGHTS} | {"fundamental": "data"}


def verdict_on(subject: Subject, findings: Findings) -> verdict.Verdict | None:
    parts = {part: findings[worker]["score"] for part, worker in WORKER_OF_PART.items() if worker in findings}
    return verdict.decide(parts, stale_price=subject.quote.stale)


def reach(
    subject: Subject, findings: Findings, profile: Profile, period: str | None = None
) -> dict[str, Any] | None:
    if (decided := verdict_on(subject, findings)) is None:
        return None
    period = period or _period_for(profile, decided)
    price = subject.quote.price
    exits = targets.exits(subject.instrument, price, period, decided.buy_score)
    summaries = {
        f"{part}_summary": joined(findings[worker]["summary"]) or findings[worker]["gap"]
        if worker in findings
        else None
        for part, worker in WORKER_OF_PART.items()
    }
    consensus = {
        "recommendation": decided.recommendation,
        "confidence": decided.confidence,
        "current_price": price,
        "price_at": subject.quote.at,
        "currency": subject.quote.currency,
        **exits._asdict(),
        "upside_potential": round(float(exits.target_price / price - 1), 4),
        "investment_period": period,
        "buy_score": decided.buy_score,
        "parts": {
            part: None if score is None else verdict.out_of_ten(score)
            for part, score in decided.parts.items()
        },
        **summaries,
    }
    return dict(jsonable(consensus))


def _period_for(profile: Profile, decided: verdict.Verdict) -> str:
    """Only value and earnings can justify holding for more than a year."""
    if profile.trading_style == Profile.TradingStyle.SHORT_TERM:
        return "short"
    return "long" if verdict.tone(decided.parts["fundamental"]) == "positive" else "medium"


def gaps_in(findings: Findings) -> list[dict[str, str]]:
    return [
        {"worker": worker, "label": str(WORKERS[worker]), "reason": findings[worker]["gap"]}
        for worker in WORKERS
        if worker in findings and findings[worker]["gap"]
    ]


def opening(subject: Subject, consensus: dict[str, Any]) -> Finding:
    """The verdict in words. Code always writes these, so no model can reverse it."""
    notes, name = Notes(), subject.instrument.label
    notes.reading(subject.quote.source, subject.quote.at)
    price = notes.level("price", say("Price of {name}", name=name), subject.quote.price, subject.money)
    notes.reading("rule", subject.view.at)
    score = notes.level("buy_score", _("Buy score, out of 10"), consensus["buy_score"], "number")
    confidence = notes.level("confidence", _("Confidence, out of 5"), consensus["confidence"], "number")
    target = notes.level(
        "target", _("Target by the fixed rule"), float(consensus["target_price"]), subject.money
    )
    stop = notes.level("stop", _("Stop by the fixed rule"), float(consensus["stop_loss"]), subject.money)
    text = say(
        "The verdict on {name} at {price} is {verdict}: buy score {score}/10, confidence {confidence}/5.",
        name=name,
        price=price.shown,
        verdict=Recommendation(consensus["recommendation"]).label,
        score=consensus["buy_score"],
        confidence=consensus["confidence"],
    )
    notes.state(text, price, score, confidence)
    text = say(
        "If you buy for the {period}, the target is {target} and the stop {stop}.",
        period=PERIODS[consensus["investment_period"]],
        target=target.shown,
        stop=stop.shown,
    )
    notes.state(text, target, stop)
    return notes.finding(gap=_("The price is out of date.") if subject.quote.stale else "")


def reasons(findings: Findings, recommendation: str) -> list[Statement]:
    """The template's answer: the best reasons behind the verdict, then the best one against it."""
    side = -1 if recommendation == "SELL" else 1
    behind = best_points(findings, side, count=1 if recommendation == "HOLD" else 2)
    against = best_points(findings, -side, count=1)
    if behind and against:
        against = [{**against[0], "text": say("On the other hand: {reason}", reason=against[0]["text"])}]
    return behind + against
