"""What HAMA can do, with sentences to try."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Help
from foundation.words import percent, say


def answer(request: Help, run: RunContext) -> Answer:
    match request.topic:
        case "thanks":
            return {"text": _("You're welcome.")}
        case "greeting":
            return _with_examples(
                _("Hello. Ask me about a stock or your portfolio, or tell me what to trade.")
            )
        case "feelings":
            text = _(
                "I hear you. If it helps, we can look at the figures together before you decide anything."
            )
            questions = [
                _("How did my account do today?"),
                _("How is the market today?"),
                _("What's my biggest risk?"),
            ]
            return {"text": text, "choices": [{"label": each, "message": each} for each in questions]}
        case "no_term":
            text = _(
                "My glossary has no entry for that, and I would rather not guess. These are things you can "
                "ask."
            )
            return _with_examples(text) | {"outcome": "declined"}
        case "unclear":
            text = _("I didn't understand that, so I did nothing. These are things you can say.")
            return _with_examples(text) | {"outcome": "declined"}
        case "orders":
            text = _(
                "Name the stock, the size and the side, as in “Buy 10 shares of Kakao” or “Sell half of "
                "Kakao at "
                "₩60,000”. I prepare a card for you to approve. To take back an order that has not filled, "
                "say “Cancel”."
            )
            return _with_link(text, _("Your orders"), "orders")
        case "alerts":
            text = _(
                "Say “Alert me if Kakao drops below ₩50,000”, and I will tell you even with the browser "
                "closed. "
                "Your alerts are listed, changed and removed on their own page."
            )
            return _with_link(text, _("Your alerts"), "watches")
        case "fees":
            text = say(
                "HAMA counts a commission of {krx} on Korean stocks and {us} on US ones; your broker's may "
                "differ. Selling a Korean stock is also taxed. An order's card shows both in won.",
                krx=percent(settings.COMMISSION["KRX"], 3),
                us=percent(settings.COMMISSION["US"], 2),
            )
            return {"text": text}
        case "import":
            text = _(
                "Upload your broker's balance or trade file. You see a preview before anything is saved."
            )
            return _with_link(text, _("Import a file"), "import")
    return _with_examples(
        _(
            "I am HAMA, a copilot for Korean and US stocks. I can:\n"
            "• give prices, figures, results, news and dates, find stocks, and say what moved one\n"
            "• research a stock from both sides\n"
            "• prepare orders for you to approve, and watch a price for you\n"
            "• show your holdings, gains, dividends and risk, and work out what a trade or a fall would do\n"
            "• rebalance, and draw up a strategy\n"
            "• brief you on last night's US market\n"
            "• record trades made elsewhere, estimate tax, export files and keep score\n"
            "• explain investing terms and market hours"
        )
    )


def _with_examples(text: str) -> Answer:
    examples = [
        _("How much is Samsung Electronics?"),
        _("Should I buy Hyundai Motor?"),
        _("What's my biggest risk?"),
        _("Brief me on the US market"),
    ]
    return {"text": text, "choices": [{"label": example, "message": example} for example in examples]}


def _with_link(text: str, label: str, page: str) -> Answer:
    return {"text": text, "links": [{"label": label, "url": reverse(page)}]}
