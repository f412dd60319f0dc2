"""An investor's watchlist."""

from accounts.models import User
from foundation.errors import Refusal
from foundation.words import say
from market import instruments
from market.models import Instrument
from portfolio.watchlist.models import Watched

LONGEST = 100


def watched_by(user: User) -> list[Instrument]:
    return list(instruments.get_many(user.watchlist.values_list("symbol", flat=True)).values())


def add(user: User, instrument: Instrument) -> None:
    if user.watchlist.exclude(symbol=instrument.symbol).count() >= LONGEST:
        raise Refusal(
            "watchlist_full", say("A watchlist holds {count} stocks. Remove one first.", count=LONGEST)
        )
    Watched.objects.get_or_create(user=user, symbol=instrument.symbol)


def remove(user: User, instrument: Instrument) -> None:
    user.watchlist.filter(symbol=instrument.symbol).delete()
