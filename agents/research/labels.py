"""Research's codes in the reader's words."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from market.provenance import source_name

WORKERS = {
    "data": pgettext_lazy("analyst", "Price and valuation"),
    "technical": pgettext_lazy("analyst", "Chart"),
    "trading_flow": pgettext_lazy("analyst", "Investor flows"),
    "information": pgettext_lazy("analyst", "News and filings"),
    "macro": pgettext_lazy("analyst", "The wider market"),
    "bull": pgettext_lazy("analyst", "The case for"),
    "bear": pgettext_lazy("analyst", "The case against"),
    "insight": pgettext_lazy("analyst", "Your portfolio"),
}
PARTS = {
    "technical": WORKERS["technical"],
    "trading_flow": WORKERS["trading_flow"],
    "information": WORKERS["information"],
    "fundamental": pgettext_lazy("analyst", "Value and earnings"),
}
GRADES = {
    "strong": pgettext_lazy("buy score", "Strong"),
    "consider": pgettext_lazy("buy score", "Worth considering"),
    "unsuitable": pgettext_lazy("buy score", "Unsuitable"),
}
PERIODS = {
    "short": pgettext_lazy("holding period", "short term"),
    "medium": pgettext_lazy("holding period", "medium term"),
    "long": pgettext_lazy("holding period", "long term"),
}
NEWS_TOPICS = {
    "earnings": pgettext_lazy("news topic", "its results"),
    "capital": pgettext_lazy("news topic", "its shares, payouts or takeovers"),
    "trouble": pgettext_lazy("news topic", "a legal, trade or operating matter"),
    "deal": pgettext_lazy("news topic", "its orders or investments"),
    "price": pgettext_lazy("news topic", "its share price"),
    "rating": pgettext_lazy("news topic", "analysts' ratings"),
    "other": pgettext_lazy("news topic", "the company"),
}


def source_label(source: str) -> str:
    named = {
        "ledger": _("Your ledger and settings"),
        "rule": _("HAMA's rule"),
    }
    return named.get(source) or source_name(source)
