"""An investor's saved screens."""

from accounts.models import User
from foundation.errors import Refusal
from foundation.words import say
from portfolio.watchlist.models import SavedScreen

MOST = 20


def save(user: User, name: str, parameters: str) -> SavedScreen:
    """A name in use is refused, so that no screen is overwritten unseen."""
    if user.screens.exclude(name=name).count() >= MOST:
        raise Refusal("too_many_screens", say("You can keep {count} screens. Delete one first.", count=MOST))
    screen, _created = user.screens.get_or_create(name=name, defaults={"parameters": parameters})
    if screen.parameters != parameters:
        raise Refusal("name_taken", say("You already have a screen named “{name}”.", name=name))
    return screen
