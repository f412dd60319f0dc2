"""Draws the findings together: the verdict, its target and stop, and the words that open the answer."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research import valuation_range, verdict
from agents.research.analysts.cases import best_points, reasons_for
from agents.research.findings import Finding, Findings, Notes, Statement, Subject, joined
from agents.research.labels import PERIODS, WORKERS
from agents.research.models import Recommendation
from foundation.rest import jsonable
from foundation.words import money, percent, say
from market import instruments
from market.models import Instrument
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
    levels = targets.exits(subject.instrument, price, period, decided.buy_score)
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
        **levels._asdict(),
        "upside_potential": round(float(levels.target_price / price - 1), 4),
        "valuation_range": _valuation_range(findings),
        "investment_period": period,
        "buy_score": decided.buy_score,
        "parts": {
            part: None if score is None else verdict.out_of_ten(score)
            for part, score in decided.parts.items()
        },
        **summaries,
    }
    return dict(jsonable(consensus))


def _valuation_range(findings: Findings) -> valuation_range.Range | None:
    return (findings["data"]["details"].get("fundamental_data") or {}).get("valuation_range")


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
    price = notes.level(
        "price", say("Price of {name}", name=name), Decimal(consensus["current_price"]), subject.money
    )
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
    notes.state(exits(consensus), target, stop)
    if text := implied_range(subject.symbol, consensus):
        notes.state(text, notes.quotation("valuation_range", text))
    return notes.finding(gap=_("The price is out of date.") if subject.quote.stale else "")


def exits(consensus: dict[str, Any]) -> str:
    price, currency = Decimal(consensus["current_price"]), consensus["currency"]
    target, stop = Decimal(consensus["target_price"]), Decimal(consensus["stop_loss"])
    return say(
        "If you buy for the {period}, a fixed rule puts the target at {target} ({gain}) "
        "and the stop at {stop} ({loss}). They are not forecasts.",
        period=PERIODS[consensus["investment_period"]],
        target=money(target, currency),
        gain=percent(target / price - 1, signed=True),
        stop=money(stop, currency),
        loss=percent(stop / price - 1, signed=True),
    )


def implied_range(symbol: str, consensus: dict[str, Any]) -> str:
    """Nothing for a fund, which has no valuation, or for a verdict of 0.1.0, which kept no range."""
    if "valuation_range" not in consensus or instruments.get(symbol).type != Instrument.Type.STOCK:
        return ""
    return valuation_range.sentence(consensus["valuation_range"], consensus["currency"])


def reasons(findings: Findings, recommendation: str) -> list[Statement]:
    """The template's answer: the best reasons behind the verdict, then the best one against it."""
    side = -1 if recommendation == "SELL" else 1
    behind = best_points(findings, side, count=1 if recommendation == "HOLD" else 2)
    against = best_points(findings, -side, count=1) or reasons_for(findings, -side)[:1]
    return behind + ([_on_the_other_hand(each) for each in against] if behind else against)


def explanation(findings: Findings, recommendation: str) -> Finding:
    return {**Notes().finding(), "summary": reasons(findings, recommendation)}


def latest_results(findings: Findings, said: list[Statement]) -> list[Statement]:
    """The last statements' operating income and any news of later results, less what has been `said`."""
    told = findings["data"]["summary"]
    income = [each for each in told if "quarter_income" in each["facts"]] or [
        each for each in told if "income" in each["facts"]
    ]
    newer = findings["information"].get("results", []) if "information" in findings else []
    return [each for each in (*income, *newer) if each["text"] not in joined(said)]


def _on_the_other_hand(reason: Statement) -> Statement:
    text = say("On the other hand: {reason}", reason=reason["text"])
    turned: Statement = {**reason, "text": text}
    if "spans" in reason:
        turned["spans"] = [{"text": text.removesuffix(reason["text"])}, *reason["spans"]]
    return turned
