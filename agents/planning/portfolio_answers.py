"""What the portfolio agent says about holdings, and about a rebalance that has no card."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from agents.planning.choices import button, portfolio_page
from agents.runs.answers import Answer
from agents.runs.requests import Rebalance, Strategy
from foundation.words import moment, money, number, percent, say, shares, won
from market import instruments
from market.store import MarketView
from portfolio import assumed_rates
from portfolio.condition import market_condition
from portfolio.rebalance.shares import MIN_DRIFT
from portfolio.restrictions.models import Restriction
from portfolio.restrictions.rules import wording
from portfolio.valuation import Holding, Snapshot

MOST_LISTED = 10


def holdings(
    snapshot: Snapshot, view: MarketView, symbol: str | None, violations: list[dict[str, Any]]
) -> Answer:
    if symbol:
        return {"text": "\n".join(_one_holding(snapshot, symbol)), "links": [portfolio_page()]}
    parts = [
        _totals(snapshot),
        _listing(snapshot),
        [market_condition(view).wording, *(v["message"] for v in violations)],
    ]
    offers = [Rebalance()] if violations else [] if snapshot.holdings else [Strategy()]
    return {
        "text": "\n\n".join(filter(None, map("\n".join, parts))),
        "choices": [button(request) for request in offers],
        "links": [portfolio_page()],
    }


def _totals(snapshot: Snapshot) -> Iterator[str]:
    yield say(
        "{portfolio} is worth {total}, of which {cash} is cash.",
        portfolio=snapshot.portfolio.name,
        total=won(snapshot.total_value),
        cash=won(snapshot.cash),
    )
    if snapshot.holdings or snapshot.realised:
        yield say(
            "Unrealised {unrealised}; realised {realised}, after fees and tax.",
            unrealised=won(snapshot.unrealised, signed=True),
            realised=won(snapshot.realised, signed=True),
        )
    if abroad := [held for held in snapshot.holdings if held.instrument.currency == "USD" and held.value]:
        yield say(
            "On US holdings, prices made {price} and the exchange rate {rate}.",
            price=won(sum(held.price_gain or 0 for held in abroad), signed=True),
            rate=won(sum(held.fx_gain or 0 for held in abroad), signed=True),
        )
        yield from filter(None, [assumed_rates.caveat(snapshot)])


def _listing(snapshot: Snapshot) -> Iterator[str]:
    for held in snapshot.holdings[:MOST_LISTED]:
        if held.value is not None:
            figures = [shares(held.quantity), won(held.value)]
            figures += [percent(held.gain_rate, signed=True)] if held.gain_rate is not None else []
            weight = f" ({percent(held.weight)})" if held.weight is not None else ""
            yield f"{held.instrument.label}{weight}: {' · '.join(figures)}"
    if (more := len(snapshot.holdings) - MOST_LISTED) > 0:
        yield say("And {count} smaller holdings.", count=more)
    yield from map(_no_price, snapshot.unpriced[:MOST_LISTED])


def _no_price(holding: Holding) -> str:
    return say("{name} has no price, so it is left out of the total.", name=holding.instrument.label)


def _one_holding(snapshot: Snapshot, symbol: str) -> Iterator[str]:
    instrument, holding = instruments.get(symbol), snapshot.holding(symbol)
    if holding is None:
        yield say(
            "You hold no {name} in {portfolio}.", name=instrument.label, portfolio=snapshot.portfolio.name
        )
    else:
        yield say(
            "You hold {shares} of {name}, at an average cost of {cost}.",
            shares=shares(holding.quantity),
            name=instrument.label,
            cost=money(holding.average_cost, instrument.currency),
        )
        yield from _result(holding)
        yield from filter(None, [assumed_rates.caveat(snapshot, symbol)])
    position = snapshot.portfolio.positions.filter(symbol=symbol).first()
    if position and position.realised:
        yield say(
            "Realised so far, after fees and tax: {amount}.", amount=won(position.realised, signed=True)
        )


def _result(holding: Holding) -> Iterator[str]:
    if holding.value is None or holding.quote is None or holding.fx_rate is None:
        yield _no_price(holding)
        return
    rate = f" ({percent(holding.gain_rate, signed=True)})" if holding.gain_rate is not None else ""
    yield say(
        "At {price} ({time}) it is worth {value}, a result of {gain}.",
        price=money(holding.quote.price, holding.instrument.currency),
        time=moment(holding.quote.at),
        value=won(holding.value),
        gain=won(holding.gain or 0, signed=True) + rate,
    )
    if holding.instrument.currency == "USD" and holding.native_cost:
        yield say(
            "The price made {price} of that, and the exchange rate {rate}: "
            "{then} won a dollar then, {now} now.",
            price=won(holding.price_gain or 0, signed=True),
            rate=won(holding.fx_gain or 0, signed=True),
            then=number(holding.cost / holding.native_cost, 1),
            now=number(holding.fx_rate, 1),
        )


def purpose(plan: Mapping[str, Any]) -> str:
    """Why the card's orders are what they are."""
    if plan["strategy_version"]:
        aim = say(
            "It moves toward your strategy (version {number}), within your limits.",
            number=plan["strategy_version"],
        )
    else:
        aim = _("It keeps your limits and spreads the risk, in the markets that you already hold.")
    requested = [
        wording(Restriction(kind=f"{c['scope']}_cap", target=c["target"], limit=c["limit"]))
        for c in plan["caps"]
    ]
    requested += [say("{name} stays as it is", name=instruments.get(symbol).label) for symbol in plan["keep"]]
    return f"{aim} {say('For this plan: {wishes}.', wishes=', '.join(requested))}" if requested else aim


def no_orders(state: Mapping[str, Any]) -> Answer:
    plan = state["rebalancing_plan"]
    if plan["conflicts"]:
        return {
            "text": "\n".join([_("No order can bring the portfolio within its limits."), *plan["conflicts"]])
        }
    if plan["strategy_version"]:
        text = say(
            "Nothing to rebalance. No order of {points} points or more would bring you closer "
            "to your strategy within your limits and cash.",
            points=number(MIN_DRIFT * 100),
        )
        return {"text": " ".join([text, *plan.get("remarks", [])]), "links": [portfolio_page()]}
    if state["portfolio_snapshot"]["holdings"]:
        text = _("Nothing to rebalance. You are within your limits, and no trade is worth its cost.")
    else:
        text = _(
            "There is only cash here, and no strategy to follow. Adopt one, and a rebalance will buy it."
        )
    return {"text": text, "choices": [button(Strategy())]}
