"""How much a show covers, which is what sets its length."""

from typing import NamedTuple

from django.conf import settings


class Pace(NamedTuple):
    themes: int
    stocks_in_detail: int
    stocks: int
    events: int


PACES = {"short": Pace(1, 1, 4, 2), "standard": Pace(3, 2, 8, 4), "long": Pace(3, 8, 20, 7)}


def pace() -> Pace:
    return PACES[settings.BRIEFING_LENGTH]
