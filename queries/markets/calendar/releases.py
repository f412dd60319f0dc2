"""Economic releases and the Fed's decisions, with what came out."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from foundation.words import SEOUL, moment, number, say
from market import release_names
from market.models import CalendarEvent
from market.store import MarketView
from queries import cells
from queries.markets.calendar.entries import Entries, entry
from queries.periods import DAY, Period, dated
from queries.results import Row

HIGH, MEDIUM = 3, 2
SEARCHED = timedelta(days=100)
MOST_SHOWN, IN_THE_SENTENCE = 15, 3
# What investors call a release, and the calendar titles that they mean by it. The first that fits decides.
TOPICS = {
    r"의사록|minutes": r"fomc.*minutes",
    r"파월|powell|연준\s?의장|fed chair": r"fed chair|press conference",
    r"\bpce|개인\s?소비": r"pce price",
    r"\bppi|생산자\s?물가|producer price": r"ppi ",
    r"\bcpi|씨피아이|물가|인플레|inflation|consumer price": r"^(core )?(cpi|inflation rate)",
    r"실업\s?수당|jobless|claims": r"unemployment claims|initial jobless",
    r"\badp": r"^adp",
    r"jolts|구인|job openings": r"jolts",
    r"고용|실업|비농업|\bnfp|payroll|\bjobs?\b|employment": r"^non.?farm (emp|pay)|^unemployment rate",
    r"\bgdp|성장률": r"gdp (q/q|qoq|growth)",
    r"소매|retail": r"retail sales",
    r"\bpmi|\bism|구매\s?관리": r"pmi",
    r"소비자?\s?(심리|신뢰)|미시간|sentiment|confidence": r"consumer (sentiment|confidence)",
    r"주택|housing|home sales": r"home sales|housing starts",
    r"fomc|연준|\bfed\b|금리|\brates?\b": r"federal funds rate|fed interest rate decision",
}
_ABOUT_KOREA = re.compile(
    r"금통위|한국\s?은행|한은|(?:한국|국내|우리나라)\s?(?:의\s?)?(?:기준|금리|물가|고용|수출|성장)|"
    r"bank of korea|\bbok\b",
    re.I,
)
_FIGURE = re.compile(r"(-?\d+(?:\.\d+)?)(%|[KMBT]?)")


class Comparison(NamedTuple):
    above: str
    below: str
    level: str


def topic_in(text: str) -> str | None:
    return next((titles for words, titles in TOPICS.items() if re.search(words, text, re.I)), None)


def is_about_korea(text: str) -> bool:
    return bool(_ABOUT_KOREA.search(text))


def in_korea(view: MarketView, today: date) -> Entries:
    gap = _("My calendar has only US releases, so I do not know Korea's dates.")
    found = Entries(sentences=[gap], gaps=[gap])
    if points := view.macro("kr_base_rate"):
        values = {"rate": number(points[0].value, 2), "day": dated(points[0].date, today)}
        found.sentences.append(say("The Bank of Korea's base rate is {rate}%, as of {day}.", **values))
    return found


def in_period(view: MarketView, period: Period, today: date) -> Entries:
    """The important ones, or in a quiet stretch the next most."""
    events = _events(view, period)
    least = HIGH if sum(event.impact == HIGH for event in events) >= IN_THE_SENTENCE else MEDIUM
    chosen = [event for event in events if (event.impact or 0) >= least]
    if not chosen:
        empty = (
            _("I know of no major US release in that time.")
            if events
            else _("My calendar has no releases for those days.")
        )
        return Entries(sentences=[empty], gaps=[] if events else [empty])
    leaders: dict[tuple[str, date], CalendarEvent] = {}
    for event in sorted(chosen, key=lambda event: release_names.describe(event.title).order):
        leaders.setdefault((release_names.describe(event.title).family, event.date), event)
    by_weight = sorted(leaders.values(), key=lambda each: (-(each.impact or 0), _rank(each)))
    shown = (
        chosen if len(chosen) <= MOST_SHOWN else [each for each in chosen if each in by_weight[:MOST_SHOWN]]
    )
    rows = {event.pk: _row(event, view, today) for event in shown}
    first = [rows[event.pk] for event in shown if event in by_weight[:IN_THE_SENTENCE]]
    if all(row["actual"] for row in first):
        sentences = [_result(row) for row in first]
    else:
        listed = ", ".join(
            f"{row['name']} {row['when']}"
            if row["actual"] is None
            else cells.aside(row["name"], row["actual"])
            for row in first
        )
        sentences = [say("The main US releases: {releases}.", releases=listed)]
    return Entries(list(rows.values()), sentences, notes=[_("All times are Seoul time.")])


def on_topic(view: MarketView, titles: str, period: Period | None, when: str | None, today: date) -> Entries:
    """Those of the period. Without one, or if it has none, the last that came out and the next."""

    def about(events: list[CalendarEvent]) -> list[CalendarEvent]:
        wanted = (event for event in events if re.search(titles, event.title, re.I))
        return sorted(wanted, key=lambda event: (event.known_at, release_names.describe(event.title).order))

    found = Entries(notes=[_("All times are Seoul time.")])
    events = about(_events(view, period)) if period else []
    if not events:
        found.sentences += [_("There is none in that time.")] * bool(period)
        near = about(view.calendar(today - SEARCHED, today + SEARCHED))
        past, coming = (
            [each for each in near if each.known_at <= view.at],
            [each for each in near if each.known_at > view.at],
        )
        last = [each for each in past if each.known_at == past[-1].known_at]
        following = [each for each in coming if each.known_at == coming[0].known_at]
        events = last + following if when == "last" else following + last
        if not following:
            found.gaps.append(_("The next one is not on my calendar yet."))
            found.sentences += found.gaps * (when != "last")
    found.rows = [_row(event, view, today) for event in events[:MOST_SHOWN]]
    moments = list(dict.fromkeys(row["when"] for row in found.rows))[:2]
    for group in ([row for row in found.rows if row["when"] == each] for each in moments):
        found.sentences += [_result(row) for row in group[:2] if row["actual"]] or [_schedule(group[0])]
    found.sentences = found.sentences or found.gaps[:]
    return found


def _events(view: MarketView, period: Period) -> list[CalendarEvent]:
    """A release belongs both to its day in New York and to its day in Seoul."""
    events = view.calendar(period.start - DAY, period.end)
    return [
        each
        for each in events
        if each.date in period or (each.at and each.at.astimezone(SEOUL).date() in period)
    ]


def _rank(event: CalendarEvent) -> tuple[bool, int]:
    release = release_names.describe(event.title)
    return release.family not in ("fomc", "cpi", "payrolls"), release.order


def _row(event: CalendarEvent, view: MarketView, today: date) -> Row:
    release = release_names.describe(event.title)
    bases = {
        "month": _("on the month"),
        "year": _("on the year"),
        "quarter": _("on the quarter"),
        "annualised": _("annualised"),
    }
    name = release.name[0].upper() + release.name[1:]
    name = cells.aside(name, bases[release.basis]) if release.basis else name
    figures = {field: getattr(event, field) or None for field in ("actual", "forecast", "previous")}
    labels = {"actual": _("Actual"), "forecast": _("Forecast"), "previous": _("Previous")}
    return (
        entry("release", name, event.date, today, moment(event.at) if event.at else "")
        | figures
        | {
            "title": event.title,
            "at": event.at,
            "impact": event.impact,
            "released": event.known_at <= view.at,
            "status": " · ".join(
                f"{labels[field]} {_spelled(figure)}" for field, figure in figures.items() if figure
            )
            or None,
            "source": event.source,
        }
    )


def _spelled(figure: str) -> str:
    """66K reads as 66,000."""
    parts = _FIGURE.fullmatch(figure)
    scale = {"K": 10**3, "M": 10**6}.get(parts[2]) if parts else None
    return number(float(parts[1]) * scale) if parts and scale else figure


def _schedule(row: Row) -> str:
    if row["released"]:
        return say("{name} was on {when}. I have no figure from it.", name=row["name"], when=row["when"])
    text = say("{name} is due {when}.", name=row["name"], when=row["when"])
    return (
        f"{text} {say('The forecast is {figure}.', figure=_spelled(row['forecast']))}"
        if row["forecast"]
        else text
    )


def _result(row: Row) -> str:
    text = say(
        "{name} came in at {figure} on {when}.",
        name=row["name"],
        figure=_spelled(row["actual"]),
        when=row["when"],
    )
    if re.search(r"funds rate|rate decision", row["title"], re.I):
        decisions = Comparison(
            _("That is a rise from {figure}."), _("That is a cut from {figure}."), _("It was left unchanged.")
        )
        return f"{text} {_against(row['actual'], row['previous'], decisions)}".strip()
    surprises = Comparison(
        _("That is above the forecast of {figure}."),
        _("That is below the forecast of {figure}."),
        _("That is as forecast."),
    )
    return f"{text} {_against(row['actual'], row['forecast'], surprises)}".strip()


def _against(figure: str, other: str | None, words: Comparison) -> str:
    ours, theirs = _FIGURE.fullmatch(figure), _FIGURE.fullmatch(other or "")
    if not (ours and theirs and ours[2] == theirs[2]):
        return ""
    gap = float(ours[1]) - float(theirs[1])
    return (words.above if gap > 0 else words.below if gap < 0 else words.level).format(
        figure=_spelled(theirs[0])
    )
