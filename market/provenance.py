from django.utils.translation import gettext as _


def source_name(source: str) -> str:
    """A row's `source`, as the investor reads it."""
    names = {
        "simulated": _("Simulated data"),
        "recorded": _("Recorded market data"),
        "ledger": _("Your records"),
        "yahoo": "Yahoo Finance",
        "kis": _("Korea Investment & Securities"),
        "naver": "Naver",
        "google_news": "Google News",
        "tradingeconomics": "TradingEconomics",
        "dart": "DART",
        "ecos": "ECOS",
    }
    return names.get(source, source)
