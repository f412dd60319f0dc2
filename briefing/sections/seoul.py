"""The middle of Seoul's opening: industries, who bought and sold, the movers and the won."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.market import Flows, Stocks, flows
from briefing.evidence.moves import KOSDAQ, KOSPI, WON, moves
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from briefing.sections import currency

NAMED = 2


def write(script: Draft, voice: Voice, day: ShowDay) -> None:
    stocks = Stocks(day, "KRX")
    script.host(voice.line("opening.ask_sectors"))
    if stocks.returns:
        script.analyst(
            voice.line("index.breadth", stocks.source, all=len(stocks.returns), **stocks.counts),
            *industries(voice, stocks),
        )
    else:
        script.analyst(voice.notice("missing.stocks"))
    add_flows(script, voice, day)
    if stocks.returns:
        script.host(voice.line("movers.ask"))
        for sign, lead_in in ((1, "movers.up"), (-1, "movers.down")):
            found = moves(day, (each.symbol for each in stocks.furthest(sign, NAMED))).values()
            ranked = sorted(found, key=lambda move: -abs(move.percent))
            script.analyst(*voice.roll_call(ranked, lead_in=lead_in))
    currency.write(script, voice, day, WON)


def industries(voice: Voice, stocks: Stocks) -> list[Line]:
    ranked = list(stocks.industries.values())
    return [
        *voice.roll_call(ranked[:NAMED], lead_in="industry.best"),
        *voice.roll_call(ranked[NAMED:][::-1][:NAMED], lead_in="industry.worst"),
    ]


def add_flows(script: Draft, voice: Voice, day: ShowDay) -> None:
    markets, bought = flows(day)
    script.host(voice.line("flows.ask"))
    for symbol in (KOSPI, KOSDAQ):
        script.analyst(*(_by_investor(voice, markets[symbol]) if symbol in markets else []))
    script.analyst(None if markets else voice.notice("missing.flows"))
    for key, stocks in (("flows.most_bought", bought), ("flows.most_sold", flows(day, "sell")[1])):
        if stocks:
            names = voice.series([each.name for each in stocks])
            script.analyst(voice.notice(key, *(each.source for each in stocks), names=names))


def _by_investor(voice: Voice, market: Flows) -> Iterator[Line]:
    clauses = [
        voice.words(
            "flows.bought" if net > 0 else "flows.sold",
            who=voice.words(f"flows.{who}"),
            amount=spoken.amount(net),
        )
        for who, net in market.nets.items()
        if net
    ]
    for place, line in enumerate(voice.sentences(clauses, market.source)):
        yield (
            line if place else voice.line("flows.market", market.source, name=market.name, sentence=line.text)
        )
