"""A risk report in words: the biggest risk, a bad day in won, and what would help."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from agents.planning.choices import button, portfolio_page
from agents.runs.answers import Answer
from agents.runs.requests import Order, Rebalance, Strategy
from foundation.words import number, percent, say, short_won
from trading.card import RISK_LEVELS, UNKNOWN_RISK

LEAST_FIXES = 2


def of(risk: Mapping[str, Any], portfolio_id: int | None = None) -> Answer:
    """`portfolio_id` is the account that the answer's buttons would act in."""
    if not risk["portfolio"]["holdings"]:
        lines = [_("This portfolio is all cash, so no price can hurt it."), *_waiting(risk)]
        return {"text": "\n".join(lines), "choices": [button(Strategy())]}
    findings = [
        *_scope(risk, portfolio_id),
        *_biggest(risk),
        *_bad_day(risk["volatility_risk"]),
        *_waiting(risk),
    ]
    text = ["\n".join([_verdict(risk), *findings]), "\n".join(risk["warnings"]), "\n".join(_stretches(risk))]
    return {
        "text": "\n\n".join(filter(None, text)),
        "template": "agents/planning/risk.html",
        "data": {
            "risk": {key: value for key, value in risk.items() if key not in ("messages", "portfolio")},
            "findings": findings,
        },
        "choices": _fixes(risk, portfolio_id),
        "links": [portfolio_page()],
    }


def _scope(risk: Mapping[str, Any], portfolio_id: int | None) -> Iterator[str]:
    if any(account["id"] != portfolio_id for account in risk.get("accounts", [])):
        names = ", ".join(account["name"] for account in risk["accounts"])
        yield say("This covers {accounts}.", accounts=names)


def _verdict(risk: Mapping[str, Any]) -> str:
    level = RISK_LEVELS.get(risk["risk_level"], UNKNOWN_RISK)[0]
    if risk["risk_score"] is None:
        return f"{level}."
    return say("{level}: {score} out of 100.", level=level, score=f"{risk['risk_score']:g}")


def _biggest(risk: Mapping[str, Any]) -> Iterator[str]:
    parts, largest = risk["score_parts"], risk["concentration_risk"]
    driver = max(parts, key=parts.get)
    if not parts[driver]:
        return
    if driver == "volatility":
        swing = percent(risk["volatility_risk"]["volatility"])
        yield say("The biggest risk is how much it swings: {volatility} a year.", volatility=swing)
    elif driver == "concentration":
        weight = percent(largest["largest_weight"])
        yield say(
            "The biggest risk is one stock: {name} is {weight} of it.",
            name=largest["largest_name"],
            weight=weight,
        )
    else:
        sector = risk["sector_risk"]["sectors"][0]
        yield say(
            "The biggest risk is one sector: {name} is {weight} of it.",
            name=sector["name"],
            weight=percent(sector["weight"]),
        )
    industries = risk["sector_risk"]["industries"]
    if industries and (count := len(industries[0]["symbols"])) > 1:
        name, weight = industries[0]["name"], percent(industries[0]["weight"])
        yield say(
            "{count} stocks in {name} make up {weight} together.", count=count, name=name, weight=weight
        )


def _bad_day(figures: Mapping[str, Any]) -> Iterator[str]:
    if figures["var"] is not None and Decimal(figures["var"]) > 0:
        yield say(
            "On the worst day in twenty it would lose {loss} or more, and {mean} on average, "
            "going by the last {days} trading days.",
            loss=short_won(Decimal(figures["var"])),
            mean=short_won(Decimal(figures["expected_shortfall"])),
            days=number(figures["days"]),
        )


def _waiting(risk: Mapping[str, Any]) -> Iterator[str]:
    if proposed := risk["proposed_trade"]:
        level = RISK_LEVELS.get(proposed["risk_level"], UNKNOWN_RISK)[0]
        yield say("After the proposal that is waiting for you: {level}.", level=level)


def _stretches(risk: Mapping[str, Any]) -> Iterator[str]:
    for test in risk["stress_tests"]:
        line = f"{test['label']}: {short_won(-Decimal(test['loss']))} ({percent(-test['loss_rate'])})"
        if test["left_out"]:
            line += " " + say("(without {names}, for want of prices)", names=", ".join(test["left_out"]))
        yield line


def _fixes(risk: Mapping[str, Any], portfolio_id: int | None) -> list[dict[str, Any]]:
    fixes = [
        button(
            Order(symbol=each["symbol"], side=each["side"], quantity=each["quantity"]),
            f"{each['label']} · {each['effect']}",
        )
        for each in risk["alternatives"]
        if each.get("portfolio_id") == portfolio_id
    ]
    if risk["violations"]:
        fixes.append(button(Rebalance()))
    if risk["warnings"] and len(fixes) < LEAST_FIXES:
        fixes.append(button(Strategy()))
    return fixes
