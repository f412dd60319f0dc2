"""What the stock means for this investor: what they hold of it, at what cost, and their limits."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research import position
from agents.research.findings import Finding, Notes, Subject
from foundation.words import say
from market.sectors import industry_label, sector_label
from portfolio import mine, valuation
from portfolio.condition import market_condition
from portfolio.models import Portfolio
from portfolio.restrictions.models import Restriction
from portfolio.restrictions.rules import wording


def study(subject: Subject, portfolio: Portfolio, profile: Profile) -> Finding:
    notes = Notes()
    snapshot = mine.snapshot(mine.for_stock(portfolio, subject.symbol), subject.view)
    holding = position.review(notes, subject, portfolio, profile)
    notes.reading("ledger", subject.view.at)
    if holding and (weight := snapshot.weight(subject.symbol)):
        holding["weight"] = weight
        share = notes.level("weight", _("Its share of your portfolio"), round(weight * 100, 1), "percent")
        notes.state(say("It makes up {share} of your portfolio.", share=share.shown), share)
    return notes.finding(
        holding=holding,
        sector=_sector(notes, subject, snapshot, profile),
        industry=_industry(notes, subject, snapshot, profile),
        restrictions=_restrictions(notes, subject, profile),
        slots=_slots(notes, subject, snapshot, profile),
    )


def _sector(
    notes: Notes, subject: Subject, snapshot: valuation.Snapshot, profile: Profile
) -> dict[str, Any] | None:
    if not (sector := subject.instrument.sector):
        return None
    weight = sum(held.weight or 0 for held in snapshot.holdings if held.instrument.sector == sector)
    name, limit = sector_label(sector), profile.max_sector_concentration
    if weight:
        share = notes.level(
            "sector_weight",
            say("{name} in your portfolio", name=name),
            round(weight * 100, 1),
            "percent",
            name,
        )
        cap = notes.level("sector_limit", _("Your limit for a sector"), limit * 100, "percent", name)
        values = {"name": name, "share": share.shown, "limit": cap.shown}
        if weight > limit:
            text = say("{name} is already {share} of your portfolio, past your limit of {limit}.", **values)
        else:
            text = say("{name} is {share} of your portfolio, within your limit of {limit}.", **values)
        notes.state(text, share, cap)
    return {"code": sector, "weight": weight, "limit": limit}


def _industry(
    notes: Notes, subject: Subject, snapshot: valuation.Snapshot, profile: Profile
) -> dict[str, Any] | None:
    if not (industry := subject.instrument.industry):
        return None
    held = sum(holding.instrument.industry == industry for holding in snapshot.holdings)
    name, limit = industry_label(industry), profile.max_same_industry_count
    if held >= limit and not snapshot.holding(subject.symbol):
        count = notes.level("industry_count", say("Your stocks in {name}", name=name), held, "count")
        text = say("With {count} stocks in {name}, one more would pass your limit.", count=held, name=name)
        notes.state(text, count)
    return {"code": industry, "count": held, "limit": limit}


def _restrictions(notes: Notes, subject: Subject, profile: Profile) -> list[str]:
    stock = subject.instrument
    binding = Restriction.objects.filter(
        user_id=profile.pk, target__in=["", stock.symbol, stock.sector, stock.industry]
    )
    rules = [wording(restriction) for restriction in binding]
    for number, rule in enumerate(rules, start=1):
        notes.state(
            say("A rule of yours applies: {rule}.", rule=rule), notes.quotation(f"rule_{number}", rule)
        )
    return rules


def _slots(notes: Notes, subject: Subject, snapshot: valuation.Snapshot, profile: Profile) -> dict[str, Any]:
    held, limit = len(snapshot.holdings), profile.max_slots or market_condition(subject.view).slots
    if limit and held >= limit and not snapshot.holding(subject.symbol):
        count = notes.level("held_count", _("Stocks that you hold"), held, "count")
        notes.state(say("With {count} stocks held, a new one would pass your limit.", count=held), count)
    return {"held": held, "limit": limit}
