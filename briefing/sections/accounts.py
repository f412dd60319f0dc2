"""What the investor's accounts did. It is written for one listener, and never shared or reworded."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from briefing.days import WEEKLY
from briefing.evidence.accounts import Outcome, Part
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line, capitalised
from briefing.prose.voice import Voice
from queries.money.gains import owes_to_the_rate

# The exchange rate is named when it made this much of the result.
NOTABLE_FX_SHARE = Decimal("0.2")


def draft(mine: Outcome) -> Draft:
    script, voice = Draft("opening"), Voice(mine.day, seat=1)
    script.host(voice.line("accounts.ask"))
    if mine.gain is None:
        script.analyst(voice.notice("accounts.unknown"))
        return script
    is_week = mine.day.kind == WEEKLY
    script.analyst(
        voice.line("accounts.total", mine.source, when=_when(voice, mine), result=_result(voice, mine)),
        _rate(voice, mine),
        *(_against_the_indices(voice, mine) if is_week else _what_made_the_day(voice, mine)),
        *(Line(gap, (mine.source,)) for gap in mine.gaps),
    )
    return script


def takeaways(mine: Outcome) -> list[dict[str, Any]]:
    if mine.gain is None:
        return []
    voice = Voice(mine.day)
    return [{"text": capitalised(voice.sentence([_result(voice, mine)])), "sources": [mine.source.citation]}]


def made(voice: Voice, name: str, gain: Decimal) -> str:
    key = "accounts.made" if gain > 0 else "accounts.cost" if gain else "accounts.level"
    return voice.words(key, name=name, amount=spoken.amount(gain))


def largest(voice: Voice, mine: Outcome, parts: Sequence[Part], count: int) -> Iterator[Line]:
    """The holdings that made the result, and then those that went the other way."""
    ups = [part for part in parts if part.gain > 0][:count]
    downs = [part for part in parts[::-1] if part.gain < 0][:count]
    sides = [("accounts.best", ups), ("accounts.worst", downs)]
    for key, side in sides if sum(part.gain for part in parts) >= 0 else sides[::-1]:
        clauses = [made(voice, part.name, part.gain) for part in side]
        for place, line in enumerate(voice.sentences(clauses, mine.source)):
            yield line if place else voice.line(key, mine.source, sentence=line.text)
        for part in side:
            if owes_to_the_rate(part.gain, part.price_gain, part.fx_gain):
                way = ("gain" if part.gain > 0 else "loss") + ("_against_price" if part.price_gain else "")
                yield voice.line(f"accounts.by_rate.{way}", mine.source, name=part.name)


def exchange_rate(voice: Voice, mine: Outcome) -> Line | None:
    if not mine.fx_gain or abs(mine.fx_gain) < abs(mine.gain or Decimal(0)) * NOTABLE_FX_SHARE:
        return None
    key = "accounts.fx_gain" if mine.fx_gain > 0 else "accounts.fx_loss"
    return voice.line(key, mine.source, amount=spoken.amount(mine.fx_gain))


def _when(voice: Voice, mine: Outcome) -> str:
    days = {market: spoken.day(day, weekday=False) for market, day in mine.session_days.items()}
    if len(set(days.values())) > 1:
        return voice.words("accounts.when.apart", **days)
    return voice.words("accounts.when.both" if len(days) > 1 else "accounts.when.one")


def _result(voice: Voice, mine: Outcome) -> str:
    count, gain = len(mine.accounts), mine.gain or Decimal(0)
    whose = "practice" if not mine.accounts[0].is_real else "several" if count > 1 else "one"
    key = "accounts.gained" if gain > 0 else "accounts.lost" if gain else "accounts.unchanged"
    return voice.words(
        key, whose=voice.words(f"accounts.whose.{whose}", count=count), amount=spoken.amount(gain)
    )


def _rate(voice: Voice, mine: Outcome) -> Line | None:
    if mine.percent is None or not mine.gain:
        return None
    key = "accounts.rate_up" if mine.percent > 0 else "accounts.rate_down"
    return voice.line(key, mine.source, rate=spoken.rate(abs(mine.percent)))


def _what_made_the_day(voice: Voice, mine: Outcome) -> Iterator[Line | None]:
    if len(markets := mine.session_days) > 1:
        ordered = sorted(markets, key=lambda market: market != mine.day.market)
        clauses = [
            made(voice, voice.words(f"accounts.stocks.{each}"), mine.gain_in(each)) for each in ordered
        ]
        yield from voice.sentences(clauses, mine.source)
    for market in ("KRX", "US"):
        if mine.parts_in(market) and market not in markets:
            yield voice.line(f"accounts.shut.{market}")
    if len(mine.parts) > 1:
        yield from largest(voice, mine, mine.parts, 1)
    yield exchange_rate(voice, mine)


def _against_the_indices(voice: Voice, mine: Outcome) -> Iterator[Line]:
    if mine.percent is None or not (benchmarks := mine.benchmarks):
        return
    clauses = [
        voice.words("moved.clause", name=voice.words(f"accounts.index.{symbol}"), moved=voice.moved(percent))
        for symbol, percent in benchmarks.items()
    ]
    yield voice.line("accounts.against", mine.source, sentence=voice.sentence(clauses))
    for key, sign in (("accounts.ahead", 1), ("accounts.behind", -1)):
        names = [
            voice.words(f"names.{each}")
            for each, rate in benchmarks.items()
            if (mine.percent - rate) * sign > 0
        ]
        if names:
            yield voice.line(key, names=voice.series(names))
