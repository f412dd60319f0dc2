"""The switch that stops all trading, for one investor or for the site."""

from django.utils.translation import gettext as _

from foundation.database import rows
from trading.tickets import NotNow


def reason(user_id: int) -> str | None:
    [(on_the_site, for_the_user)] = rows(
        "SELECT EXISTS (SELECT FROM trading_sitehalt),"
        " EXISTS (SELECT FROM accounts_profile WHERE user_id = %s AND trading_halted)",
        user_id,
    )
    if on_the_site:
        return _("The operator has stopped all trading on this site.")
    if for_the_user:
        return _("Trading is stopped for your account. You can turn it back on in Settings.")
    return None


def require_running(user_id: int) -> None:
    if stopped := reason(user_id):
        raise NotNow("trading_halted", stopped)
