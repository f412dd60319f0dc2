"""The listener's own stocks, and which of their Korean holdings are in the sectors that moved."""

from collections.abc import Iterator

from briefing.days import ShowDay
from briefing.evidence.moves import LARGE_COMPANIES, Move, largest_first, moves, name_of, sector_moves
from briefing.evidence.news import Newsdesk
from briefing.pace import pace
from briefing.prose import spoken
from briefing.prose.draft import Draft, Line
from briefing.prose.voice import Voice
from market import instruments
from market.models import Instrument

SECTOR_MOVED_PERCENT = 0.5
NEWSWORTHY_PERCENT = 1.5
MOST_SECTORS = 3
MOST_NAMES = 4
MOST_NAMED_IN_DETAIL = 5


def draft(
    day: ShowDay, tickers: list[str], korean_holdings: list[str], *, told: set[str], every_one: bool
) -> Draft:
    """`told` holds the sources already heard. With `every_one`, the listener named the tickers."""
    script, voice = Draft("stock"), Voice(day, seat=3)
    wanted = instruments.get_many(tickers)
    if wanted:
        found = moves(day, wanted)
        ranked = largest_first(found.values())
        spoken_of = ranked if every_one else ranked[: pace().stocks]
        detailed = spoken_of[: MOST_NAMED_IN_DETAIL if every_one else pace().stocks_in_detail]
        # A stock of the other market is always told in detail, since its close is of another day.
        detailed += [move for move in spoken_of[len(detailed) :] if move.market != day.market]
        rest = [move for move in spoken_of if move not in detailed]
        script.host(voice.notice("stock.ask_named") if every_one else voice.line("stock.ask"))
        script.analyst(*_details(day, voice, detailed, told, every_one))
        _add_the_rest(script, voice, rest, some_left_out=len(ranked) > len(spoken_of))
        if absent := [each for symbol, each in wanted.items() if symbol not in found]:
            script.mention(*map(name_of, absent))
            script.analyst(voice.notice("missing.price", names=_names(voice, absent)))
    else:
        unheard = [
            move for move in moves(day, LARGE_COMPANIES[day.market]).values() if move.source.pk not in told
        ]
        script.host(voice.notice("stock.ask_empty"))
        script.analyst(
            *(
                list(_details(day, voice, largest_first(unheard)[:2], told, False))
                or [voice.notice("stock.none")]
            )
        )

    if (
        day.market == "US"
        and not every_one
        and (korean := list(instruments.get_many(korean_holdings).values()))
    ):
        script.mention(*map(name_of, korean))
        script.host(voice.line("stock.ask_korean"))
        script.analyst(*_korean_links(day, voice, korean))
    return script


def _details(
    day: ShowDay, voice: Voice, chosen: list[Move], told: set[str], named: bool
) -> Iterator[Line | None]:
    news = Newsdesk(day)
    for move in chosen:
        yield voice.line(
            "stock.detail" if move.market == day.market else f"stock.detail_in.{move.market}",
            move.source,
            name=move.name,
            moved=voice.move(move),
            level=voice.price(move),
            day=spoken.day(move.day, weekday=False),
        )
        if named or (move is chosen[0] and move.source.pk not in told):
            yield voice.milestone(move) or (voice.week(move) if named else None)
        story = news.on_move(move) if named or abs(move.percent) >= NEWSWORTHY_PERCENT else None
        if story is None or story.source.pk in told:
            continue
        if named or (story.tells_something and (story.explains or move is chosen[0])):
            yield voice.report(story)


def _add_the_rest(script: Draft, voice: Voice, rest: list[Move], some_left_out: bool) -> None:
    if rest:
        script.host(voice.line("stock.ask_others"))
        by_direction = sorted(rest, key=lambda move: -move.percent)
        script.analyst(
            *voice.roll_call(by_direction), voice.line("stock.unspoken") if some_left_out else None
        )


def _korean_links(day: ShowDay, voice: Voice, holdings: list[Instrument]) -> Iterator[Line]:
    sectors = sector_moves(day)
    compared = [each for each in holdings if each.sector in sectors]
    held = {each.sector: sectors[each.sector] for each in compared}
    moved = [sector for sector, move in held.items() if abs(move.percent) >= SECTOR_MOVED_PERCENT]
    for sector in sorted(moved, key=lambda sector: -abs(held[sector].percent))[:MOST_SECTORS]:
        move, names = held[sector], _names(voice, [each for each in compared if each.sector == sector])
        yield voice.line("stock.korean", move.source, sector=move.name, moved=voice.move(move), names=names)
    if moved:
        yield voice.line("stock.korean_caution")
    elif compared:
        yield voice.line(
            "stock.korean_quiet", *(move.source for move in held.values()), names=_names(voice, compared)
        )
    else:
        yield voice.notice("stock.korean_unknown", names=_names(voice, holdings))


def _names(voice: Voice, listed: list[Instrument]) -> str:
    names = [name_of(each) for each in listed]
    if len(names) <= MOST_NAMES:
        return voice.series(names)
    return voice.words("stock.and_others", names=", ".join(names[:MOST_NAMES]))
