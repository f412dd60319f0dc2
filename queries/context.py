"""Who is asking, and the market as of the clock."""

from collections.abc import Iterable
from datetime import date

from django.utils.translation import gettext as _

from accounts.models import User
from foundation.errors import Refusal
from foundation.words import SEOUL
from market import refresh, store
from market.store import MarketView

# How long a question waits for the live sources. What comes later is stored for the next one.
PATIENCE_SECONDS = 8


class Context:
    def __init__(self, user: User | None, view: MarketView | None = None) -> None:
        self.asker = user
        self.view = view or store.view()
        self._fetches = view is None

    @property
    def user(self) -> User:
        if self.asker is None:
            raise Refusal("no_investor", _("This question is about an investor's own accounts."))
        return self.asker

    @property
    def today(self) -> date:
        """In Seoul, where the investor is."""
        return self.view.at.astimezone(SEOUL).date()

    def fetch(self, symbols: Iterable[str], parts: Iterable[str] = ("bars",)) -> MarketView:
        """Bring those parts up to date on the live market, and give the view that shows them."""
        if self._fetches and refresh.is_live():
            refresh.ensure(symbols, parts, PATIENCE_SECONDS)
            self.view = store.view()
        return self.view
