from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from django import template

from foundation.words import money, say, shares
from market import instruments, store
from trading.models import Proposal
from watches.standing import cards, summaries, wording
from watches.standing.forms import TermsForm
from watches.standing.terms import Terms

register = template.Library()
register.filter("dated", wording.dated)

# In percent of the drawing: the labels need room above and below.
TOP, BOTTOM = 12, 92


@dataclass
class StandingCard:
    proposal: Proposal

    @cached_property
    def terms(self) -> Terms:
        return cards.terms_of(self.proposal)

    @property
    def form(self) -> TermsForm:
        return TermsForm(None, self.proposal.portfolio, terms=self.terms, auto_id=f"%s-{self.proposal.pk}")

    @property
    def most(self) -> str:
        most = self.proposal.advice["most"]
        if most["amount"]:
            return money(Decimal(most["amount"]), most["currency"])
        return shares(most["shares"]) if most["shares"] else ""

    @property
    def worst_price(self) -> str:
        worst = self.terms.worst_price
        return money(worst, instruments.get(self.terms.symbol or "").currency) if worst else ""

    @property
    def distance(self) -> str:
        return summaries.distance(self.terms, store.view())

    @cached_property
    def chart(self) -> dict[str, Any] | None:
        if not (past := self.proposal.advice["past_year"]):
            return None
        closes, days, terms = past["closes"], [date.fromisoformat(day) for day in past["days"]], self.terms
        parts = terms.parts if terms.kind != "schedule" and terms.measure in (None, "price") else []
        levels = [float(level) for part in parts if (level := part.below or part.above)]
        low, high = min(*closes, *levels), max(*closes, *levels)

        def x(place: int) -> str:
            return f"{100 * place / (len(closes) - 1):.2f}"

        def y(price: float) -> str:
            return f"{BOTTOM - (price - low) / ((high - low) or 1) * (BOTTOM - TOP):.2f}"

        return {
            "points": " ".join(f"{x(place)},{y(close)}" for place, close in enumerate(closes)),
            "levels": [{"y": y(level), "label": wording.figure(terms, level)} for level in levels],
            "marks": [{"x": x(place), "y": y(closes[place]), "day": days[place]} for place in past["fired"]],
            "first_day": days[0],
            "last_day": days[-1],
            "caption": _caption([days[place] for place in past["fired"]], terms),
        }


def _caption(fired: list[date], terms: Terms) -> str:
    name = wording.name_of(terms.subject)
    if not fired:
        return say("{name} over the past year: it would not have fired.", name=name)
    return say(
        "{name} over the past year. Days on which it would have fired: {count}, the last on {day}.",
        name=name,
        count=len(fired),
        day=wording.dated(fired[-1]),
    )


@register.simple_tag
def standing_card(proposal: Proposal) -> StandingCard:
    return StandingCard(proposal)
