"""What a company does, or what a fund holds: by its source's profile, else by HAMA's own short list."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from foundation.words import in_korean, say
from market.models import SIMULATED, Instrument
from market.provenance import source_name
from market.store import MarketView

LONGEST = 400


class Description(NamedTuple):
    text: str
    # Empty for one of HAMA's own.
    source: str = ""

    @property
    def origin(self) -> str:
        if self.source:
            return say("The description is from {source}.", source=source_name(self.source))
        return _("A language model wrote this description from general knowledge, and it may be out of date.")


def describe(view: MarketView, company: Instrument) -> Description | None:
    """The sources write in English, so a Korean reader gets HAMA's own where there is one."""
    own = _own().get(company.symbol, {}).get("ko" if in_korean() else "en")
    profile = view.company(company.symbol)
    if profile and profile.business and not (own and (in_korean() or profile.source == SIMULATED)):
        return Description(Truncator(profile.business).chars(LONGEST), profile.source)
    return Description(own) if own else None


@cache
def _own() -> dict[str, dict[str, str]]:
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.CSafeLoader))
