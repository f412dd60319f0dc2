"""A reading of a question, worded as a button."""

from django.utils.translation import gettext as _

from agents.runs.requests import Choice, Query, Request
from agents.understanding.asking import follow_ups, forms
from foundation.words import say
from market import instruments
from queries import lexicon


def choice(requests: list[Request]) -> Choice:
    words = label(requests)
    return Choice(label=words, message=words, requests=[each.model_dump(mode="json") for each in requests])


def label(requests: list[Request]) -> str:
    """Empty for a reading that only talks."""
    request = next((each for each in requests if each.kind not in ("reply", "help")), None)
    if request is None:
        return ""
    if isinstance(request, Query) and request.name == "explain":
        return say("What “{term}” means", term=lexicon.terms()[request.arguments["term"]].title)
    names = ", ".join(instruments.get(symbol).label for symbol in follow_ups.named_by(request)[:3])
    topic = _topics()[forms.topic_of(request) if isinstance(request, Query) else request.kind]
    return f"{names} · {topic}" if names else topic


def _topics() -> dict[str, str]:
    return {
        "quote": _("The price now"),
        "compare": _("Key figures side by side"),
        "screen": _("Find stocks that fit"),
        "move": _("Why it moved"),
        "news": _("The latest news"),
        "market": _("How the market is doing"),
        "flows": _("Who is buying and selling"),
        "calendar.releases": _("Economic releases and their dates"),
        "calendar.earnings": _("When results are due"),
        "calendar.hours": _("When the markets are open"),
        "financials": _("Revenue and profit"),
        "dividends.stock": _("Its dividends and their dates"),
        "dividends.mine": _("The dividends that I get"),
        "history.valuation": _("Against its own past"),
        "history.frequency": _("How often that happens"),
        "history.correlation": _("How closely they move together"),
        "history.preferred": _("The preferred share's discount"),
        "holdings": _("What I own now"),
        "performance": _("What I gained or lost"),
        "trades": _("The trades that I made"),
        "what_if.trade": _("What that trade would come to"),
        "what_if.shock": _("What that move would do to my money"),
        "what_if.break_even": _("Where I break even"),
        "simulate.past": _("Had I bought back then"),
        "simulate.goal": _("The way to my goal"),
        "tax.year": _("My tax for the year"),
        "tax.harvest": _("How to lower my tax"),
        "tax.accounts": _("My ISA and pension allowances"),
        "reports": _("The reasons behind earlier research"),
        "research": _("Research whether to buy or sell"),
        "risk": _("Check my risk"),
        "track_record": _("How HAMA's calls turned out"),
        "show_orders": _("What became of my orders"),
        "show_approvals": _("Proposals awaiting you"),
    }
