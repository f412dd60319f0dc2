"""The switch that stops all trading, for one investor or for the site."""

from django.utils.translation import gettext as _

from accounts.models import Profile
from trading.models import SiteHalt
from trading.tickets import NotNow


def reason(user_id: int) -> str | None:
    if SiteHalt.objects.exists():
        return _("The operator has stopped all trading on this site.")
    if Profile.objects.filter(pk=user_id, trading_halted=True).exists():
        return _("Trading is stopped for your account. You can turn it back on in Settings.")
    return None


def require_running(user_id: int) -> None:
    if stopped := reason(user_id):
        raise NotNow("trading_halted", stopped)
