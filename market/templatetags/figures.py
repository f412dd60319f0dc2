"""`market.words` as template filters. A missing figure reads as unknown, never as 0."""

from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import Any

from django import template
from django.utils.translation import gettext as _

from foundation import words
from market.stored_text import in_readers_language

register = template.Library()
register.filter(in_readers_language)


def _figure_filter(name: str, wording: Callable[..., str]) -> None:
    def show(value: Any, *arguments: Any) -> str:
        return _("Unknown") if value in (None, "") else wording(Decimal(str(value)), *arguments)

    register.filter(name, lambda value, argument=None: show(value, *([] if argument is None else [argument])))


for _wording in (words.number, words.won, words.short_won, words.money, words.percent):
    _figure_filter(_wording.__name__, _wording)
    _figure_filter(f"signed_{_wording.__name__}", partial(_wording, signed=True))
_figure_filter("shares", words.shares)


@register.filter
def direction(value: Any) -> str:
    """The class that colours a change."""
    change = Decimal(str(value or 0))
    return "up" if change > 0 else "down" if change < 0 else "flat"


@register.filter
def particle(word: Any, ending: str) -> str:
    return words.with_particle(str(word), ending) if words.in_korean() else str(word)


@register.filter
def moment(value: datetime | str | None) -> str:
    if not value:
        return _("Unknown")
    return words.moment(datetime.fromisoformat(value) if isinstance(value, str) else value)


@register.filter
def day(value: date | str | None) -> str:
    if not value:
        return _("Unknown")
    return words.day(date.fromisoformat(value[:10]) if isinstance(value, str) else value)
