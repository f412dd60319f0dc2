"""The market-close briefing and its economic calendar."""

from django.core.exceptions import ImproperlyConfigured

from hama.settings.env import env

BRIEFING_SCHEDULED = env.bool("HAMA_BRIEFING_SCHEDULED", default=True)
BRIEFING_LENGTH = env.str("HAMA_BRIEFING_LENGTH", default="standard")
if BRIEFING_LENGTH not in ("short", "standard", "long"):
    raise ImproperlyConfigured("HAMA_BRIEFING_LENGTH must be short, standard or long.")

# The closing sees every event this many days on, and high-impact ones to the end of the month this many on.
BRIEFING_CALENDAR_DAYS = env.int("HAMA_BRIEFING_CALENDAR_DAYS", default=7)
BRIEFING_HIGH_IMPACT_MONTHS = env.int("HAMA_BRIEFING_HIGH_IMPACT_MONTHS", default=1)

# BLS refuses a caller that gives no contact. It is sent to nobody else.
CONTACT_EMAIL = env.str("HAMA_CONTACT_EMAIL", default="")
TRADINGECONOMICS_API_KEY = env.str("TRADINGECONOMICS_API_KEY", default="")
TRADINGECONOMICS_PAGE = env.bool("HAMA_TRADINGECONOMICS_PAGE", default=True)
_CALENDAR_URLS = {
    "tradingeconomics_api": "https://api.tradingeconomics.com/calendar/country/united%20states",
    "tradingeconomics_page": "https://tradingeconomics.com/calendar",
    "forexfactory": "https://nfs.faireconomy.media/ff_calendar_thisweek.json",
    "bls": "https://www.bls.gov/schedule/news_release/bls.ics",
    "bea": "https://www.bea.gov/news/schedule/ics/online-calendar-subscription.ics",
}
CALENDAR_URLS = {
    name: env.str(f"HAMA_{name.upper()}_URL", default=url) for name, url in _CALENDAR_URLS.items()
}
