from django.apps import AppConfig


class TradingConfig(AppConfig):
    name = "trading"

    def ready(self) -> None:
        from accounts import profiles
        from trading import stopping

        # Profiles lie a layer below orders, so they are handed the function that their switch must call.
        profiles.while_stopped.append(stopping.cancel_open_orders)
