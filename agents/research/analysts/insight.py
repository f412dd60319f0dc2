"""What the stock means for this investor: what they hold of it, at what cost, and their limits."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import Profile
from agents.research import position
from agents.research.findings import Finding, Notes, Subject, statement
from foundation.words import say
from market.sectors import industry_label, sector_label
from portfolio import mine
from portfolio.condition import market_condition
from portfolio.models import Portfolio
from portfolio.restrictions.models import Restriction
from portfolio.restrictions.rules import wording

Details = Mapping[str, Any]


def study(subject: Subject, portfolio: Portfolio, profile: Profile) -> Finding:
    stock = subject.instrument
    snapshot = mine.snapshot(mine.for_stock(portfolio, stock.symbol), subject.view)
    holding = position.measure(subject, portfolio, profile)
    if holding and (weight := snapshot.weight(stock.symbol)):
        holding["weight"] = weight
    in_sector = sum(held.weight or 0 for held in snapshot.holdings if held.instrument.sector == stock.sector)
    in_industry = sum(held.instrument.industry == stock.industry for held in snapshot.holdings)
    sector = {"code": stock.sector, "weight": in_sector, "limit": profile.max_sector_concentration}
    industry = {"code": stock.industry, "count": in_industry, "limit": profile.max_same_industry_count}
    details = {
        "holding": holding,
        "sector": sector if stock.sector else None,
        "industry": industry if stock.industry else None,
        "restrictions_by_language": _restrictions(subject, profile),
        "slots": {
            "held": len(snapshot.holdings),
            "limit": profile.max_slots or market_condition(subject.view).slots,
        },
    }
    return describe(subject, details)


def describe(subject: Subject, details: Details) -> Finding:
    """From the details alone, so that a filed report can be worded again after the holding has changed."""
    notes, holding = Notes(), details["holding"]
    position.describe(notes, subject, holding)
    notes.reading("ledger", subject.view.at)
    if holding and (weight := holding.get("weight")):
        share = notes.level("weight", _("Its share of your portfolio"), round(weight * 100, 1), "percent")
        notes.state(say("It makes up {share} of your portfolio.", share=share.shown), share)
    if details["sector"] and details["sector"]["weight"]:
        _state_sector(notes, details["sector"])
    if not holding:
        _state_room(notes, details["industry"], details["slots"])
    by_language = details.get("restrictions_by_language", {})
    rules = by_language.get(translation.get_language(), details.get("restrictions", []))
    for number, rule in enumerate(rules, start=1):
        quoted = notes.quotation(f"rule_{number}", rule)
        notes.state(say("A rule of yours applies: {rule}.", rule=rule), quoted)
    return notes.finding(**{**details, "restrictions": rules})


def concluded(finding: Finding, recommendation: str) -> Finding:
    """With what the verdict means for the holding, which is known only once the others have finished."""
    if not (holding := finding["details"].get("holding")):
        return finding
    sector = finding["details"]["sector"]
    at_a_limit = bool(finding["details"]["restrictions"] or (sector and _is_over(sector)))
    text = position.conclusion(holding, recommendation, at_a_limit=at_a_limit)
    return {**finding, "summary": [*finding["summary"], statement(text)]}


def _restrictions(subject: Subject, profile: Profile) -> dict[str, list[str]]:
    stock, worded = subject.instrument, {}
    binding = Restriction.objects.filter(
        user_id=profile.pk, target__in=["", stock.symbol, stock.sector, stock.industry]
    )
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            worded[language] = [wording(restriction) for restriction in binding]
    return worded


def _is_over(sector: Details) -> bool:
    return bool(sector["weight"] > Decimal(sector["limit"]))


def _state_sector(notes: Notes, sector: Details) -> None:
    name = sector_label(sector["code"])
    label = say("{name} in your portfolio", name=name)
    share = notes.level("sector_weight", label, round(sector["weight"] * 100, 1), "percent", name)
    limit = Decimal(sector["limit"]) * 100
    cap = notes.level("sector_limit", _("Your limit for a sector"), limit, "percent", name)
    values = {"name": name, "share": share.shown, "limit": cap.shown}
    if _is_over(sector):
        text = say("{name} is already {share} of your portfolio, past your limit of {limit}.", **values)
    else:
        text = say("{name} is {share} of your portfolio, within your limit of {limit}.", **values)
    notes.state(text, share, cap)


def _state_room(notes: Notes, industry: Details | None, slots: Details) -> None:
    if industry and (held := industry["count"]) >= industry["limit"]:
        name = industry_label(industry["code"])
        count = notes.level("industry_count", say("Your stocks in {name}", name=name), held, "count")
        text = say("With {count} stocks in {name}, one more would pass your limit.", count=held, name=name)
        notes.state(text, count)
    if slots["limit"] and (held := slots["held"]) >= slots["limit"]:
        count = notes.level("held_count", _("Stocks that you hold"), held, "count")
        notes.state(say("With {count} stocks held, a new one would pass your limit.", count=held), count)
