from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from market import sessions


class MarketConfig(AppConfig):
    name = "market"

    def ready(self) -> None:
        from market.indicators.windows import Windows

        for exchange, days in settings.MARKET_CLOSED_DAYS.items():
            sessions.declare_closed(exchange, days)
        try:
            Windows.configured()
        except ValueError as error:
            raise ImproperlyConfigured(f"The indicators' settings are wrong: {error}") from error
