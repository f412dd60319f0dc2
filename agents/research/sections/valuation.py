"""The stock's valuation against its own past and named peers, and what analysts expect."""

from datetime import timedelta
from decimal import Decimal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from agents.research import peers, valuation_range
from agents.research.findings import Subject
from agents.research.sections.section import Section, ask, stored
from agents.research.valuation_range import Range, times
from foundation.words import money, percent, say
from market.prices import exact
from queries import cells, measures
from queries.measures.stocks import VALUATION_GOES_OLD
from queries.periods import short_day
from queries.results import Column, Figures, Stored, Table, cite

CONSENSUS_GOES_OLD = timedelta(days=100)


def valuation(subject: Subject) -> Section:
    section = Section(_("Is it expensive?"))
    section.paragraphs.append(valuation_range.sentence(valuation_range.best(subject), subject.money))
    if ranges := list(valuation_range.every(subject)):
        section.results.append(_own_past(subject, ranges))
    _add_peers(subject, section)
    _add_consensus(subject, section)
    return section


def _own_past(subject: Subject, ranges: list[Range]) -> Stored:
    rows = [
        cells.about(subject.instrument)
        | {
            "name": capfirst(valuation_range.label(each)),
            "note": say("since {year}", year=each["since"][:4]),
            "url": "",
            "now": times(each["now"]),
            "usual": f"{times(each['low_multiple'])} ~ {times(each['high_multiple'])}",
            "implied": " ~ ".join(money(Decimal(end), subject.money) for end in (each["low"], each["high"])),
        }
        for each in ranges
    ]
    columns = {
        "now": Column(_("Latest")),
        "usual": Column(_("Usual range")),
        "implied": Column(_("Implied price")),
    }
    method = _(
        "The usual range is the middle half of up to five years' multiples. The implied price applies it to "
        "the last reported earnings or book value, so it lags when those are changing fast. "
        "It is no forecast."
    )
    blocks = [Table(list(columns), _("Against its own past"))]
    return stored(subject, rows=rows, columns=columns, blocks=blocks, notes=[method])


def _add_peers(subject: Subject, section: Section) -> None:
    others = peers.of(subject.instrument)
    if not others.symbols:
        section.gaps.append(_("I have no prices of companies like it."))
        return
    pbr = measures.read(subject.view, [subject.symbol], ["pbr"])[subject.symbol]["pbr"]
    has_pbr = pbr and subject.view.at.date() - pbr.day <= VALUATION_GOES_OLD
    keys = ["per_ttm", "pbr" if has_pbr else "revenue_growth", "operating_margin"]
    compared = ask(subject, "compare", symbols=[subject.symbol, *others.symbols], measures=keys)
    title = say("{group} peers", group=others.group)
    section.results.append(compared | {"blocks": [vars(Table(keys, title))]})
    if others.is_whole_sector:
        section.notes.append(
            _("I have prices of too few companies in its industry, so these share its sector.")
        )
    own, *rest = (row["per_ttm"] for row in compared["rows"])
    if own and (known := sorted(filter(None, rest))):
        span = " ~ ".join(dict.fromkeys(times(each) for each in (known[0], known[-1])))
        if own > known[-1]:
            text = say("By trailing PER it is more expensive than the peers below ({span}).", span=span)
        elif own < known[0]:
            text = say("By trailing PER it is cheaper than the peers below ({span}).", span=span)
        else:
            text = say("By trailing PER it lies among the peers below ({span}).", span=span)
        section.paragraphs.append(text)


def _add_consensus(subject: Subject, section: Section) -> None:
    found = subject.view.consensus(subject.symbol)
    if found is None or subject.view.at.date() - found.date > CONSENSUS_GOES_OLD:
        section.gaps.append(say("I have no analysts' estimates for {name}.", name=subject.instrument.label))
        return
    figures = {
        "target": (found.target, Column(_("Analysts' mean target"), "money")),
        "low": (found.target_low, Column(_("Their lowest target"), "money")),
        "high": (found.target_high, Column(_("Their highest target"), "money")),
        "analysts": (found.analysts, Column(_("Analysts counted"), "number")),
        "revenue": (found.revenue, Column(_("Revenue expected next quarter"), "amount")),
        "eps": (found.eps, Column(_("EPS expected next quarter"), "money")),
    }
    known = {key: exact(value) for key, (value, _column) in figures.items() if value is not None}
    title = say("Analysts' consensus of {day}", day=short_day(found.date, with_year=True))
    section.results.append(
        stored(
            subject,
            totals=cells.about(subject.instrument) | known,
            columns={key: column for key, (_value, column) in figures.items()},
            blocks=[Figures(list(known), title)],
            sources=cite(title, [found.source]),
        )
    )
    if "target" in known:
        gap = percent(known["target"] / subject.quote.price - 1, signed=True)
        values = {"target": money(known["target"], subject.money), "gap": gap}
        section.paragraphs.append(say("Analysts' mean target is {target}, {gap} from the price.", **values))
