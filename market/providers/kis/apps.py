from django.apps import AppConfig


class KisAccessConfig(AppConfig):
    name = "market.providers.kis"
    label = "kis_access"
