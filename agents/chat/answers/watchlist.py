"""Starring a stock and keeping a note, from chat."""

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs import requests
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from foundation.words import say
from market import instruments, refresh
from portfolio.watchlist import lists, notes


def star(request: requests.Star, run: RunContext) -> Answer:
    stock = instruments.get(request.symbol)
    if request.starred:
        lists.add(run.user, stock)
        text = say("{name} is on your watchlist.", name=stock.label)
    else:
        lists.remove(run.user, stock)
        text = say("{name} is off your watchlist.", name=stock.label)
    return {"text": text, "links": [{"label": _("My watchlist"), "url": reverse("watchlist")}]}


def add_note(request: requests.AddNote, run: RunContext) -> Answer:
    stock = instruments.get(request.symbol)
    refresh.ensure([stock.symbol])
    note = notes.add(run.user, stock, request.text)
    lines = [
        say("I kept this note on {name}: “{text}”", name=stock.label, text=note.text),
        _("It is only a note: it places no order and sets no alert."),
    ]
    page = f"{reverse('stock', args=[stock.symbol])}?tab=mine#analysis"
    return {"text": "\n".join(lines), "links": [{"label": _("My notes"), "url": page}]}
