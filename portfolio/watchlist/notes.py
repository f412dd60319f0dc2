"""An investor's notes on stocks."""

from django.utils.translation import gettext as _

from accounts.models import User
from foundation.errors import Refusal
from foundation.words import number, say
from market import store
from market.models import Instrument
from portfolio.watchlist.models import Note

LONGEST, MOST_ON_A_STOCK = 2000, 50


def add(user: User, instrument: Instrument, text: str) -> Note:
    """The same words are kept once, so a double tap or a replayed run adds nothing."""
    text, earlier = _checked(text), user.notes.filter(symbol=instrument.symbol)
    if same := earlier.filter(text=text).first():
        return same
    if earlier.count() >= MOST_ON_A_STOCK:
        detail = say("A stock can have {count} notes. Delete one first.", count=MOST_ON_A_STOCK)
        raise Refusal("too_many_notes", detail)
    view = store.view()
    quote = view.quotes([instrument.symbol]).get(instrument.symbol)
    price = quote.price if quote and not quote.stale else None
    return user.notes.create(symbol=instrument.symbol, text=text, at=view.at, price=price)


def reword(note: Note, text: str) -> None:
    note.text = _checked(text)
    note.save(update_fields=["text"])


def _checked(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise Refusal("empty_note", _("The note is empty."))
    if "\0" in text:
        raise Refusal("invalid", _("Text cannot contain a NUL character."))
    if len(text) > LONGEST:
        lengths = {"most": number(LONGEST), "length": number(len(text))}
        raise Refusal(
            "note_too_long", say("A note holds {most} characters, and this has {length}.", **lengths)
        )
    return text
