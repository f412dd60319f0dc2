"""A portfolio's keys, and whether it may trade with them."""

import json
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import events
from foundation.errors import Refusal
from foundation.words import say
from market.providers.kis import sealing
from market.providers.kis.errors import KisError
from market.providers.kis.transport import Kis
from portfolio.models import Mode, Portfolio
from trading.brokers.kis.domestic import Domestic
from trading.brokers.kis.models import KisAccount
from trading.brokers.kis.overseas import Overseas
from trading.brokers.kis.service import Service
from trading.states import LIVE
from trading.tickets import NotNow

KEY_FORMAT = re.compile(r"[!-~]{8,400}")


def store_keys(portfolio: Portfolio, app_key: str, app_secret: str, account_number: str) -> None:
    """Keep the keys, once KIS has shown that they open the account."""
    if not portfolio.at_kis:
        raise Refusal("not_a_kis_portfolio", _("Only a KIS portfolio takes keys."))
    _require_real_prices(portfolio)
    number = re.sub(r"[\s-]", "", account_number)
    if not re.fullmatch(r"[0-9]{8}([0-9]{2})?", number):
        raise _bad("account_number", _("An account number is 8 digits and then 2, like 12345678-01."))
    for field, key in (("app_key", app_key), ("app_secret", app_secret)):
        if not KEY_FORMAT.fullmatch(key):
            raise _bad(field, _("Paste the key as KIS gave it, with no spaces."))
    number = number if len(number) == 10 else f"{number}01"
    digest = sealing.fingerprint(portfolio.mode, number)
    if KisAccount.objects.filter(portfolio=portfolio).exclude(account_digest=digest).exists():
        raise _bad(
            "account_number", _("This portfolio follows another account. Open a new one for this account.")
        )
    try:
        Domestic(Kis(portfolio.mode, app_key, app_secret), number).balance()
    except KisError as error:
        raise Refusal(
            "kis_refused", say("KIS did not open the account with these keys: {why}", why=error)
        ) from None
    fields = {
        "sealed_keys": sealing.seal(json.dumps([app_key, app_secret, number])),
        "account_digest": digest,
        "account_hint": f"••••{number[4:8]}-{number[8:]}",
    }
    try:
        with transaction.atomic():
            KisAccount.objects.update_or_create(portfolio=portfolio, defaults=fields)
            events.record(
                portfolio.user_id, "broker.keys_saved", portfolio_id=portfolio.pk, name=portfolio.name
            )
    except IntegrityError:
        raise _bad("account_number", _("Another portfolio already follows this account.")) from None


@transaction.atomic
def remove_keys(portfolio: Portfolio) -> None:
    if portfolio.orders.filter(status__in=LIVE).exists():
        raise Refusal(
            "orders_under_way", _("Orders are still under way, and HAMA needs the keys to follow them.")
        )
    KisAccount.objects.filter(portfolio=portfolio).update(sealed_keys="", live_confirmed_at=None)
    events.record(portfolio.user_id, "broker.keys_removed", portfolio_id=portfolio.pk, name=portfolio.name)


@transaction.atomic
def set_live_trading(portfolio: Portfolio, on: bool) -> None:
    if on and (obstacle := live_obstacle(portfolio)):
        raise Refusal("live_trading_off", obstacle)
    KisAccount.objects.filter(portfolio=portfolio).update(live_confirmed_at=timezone.now() if on else None)
    events.record(
        portfolio.user_id, "broker.live_trading", portfolio_id=portfolio.pk, name=portfolio.name, on=on
    )


def live_obstacle(portfolio: Portfolio) -> str | None:
    """What must be so before the investor can confirm live trading, and for as long as it stays on."""
    if not settings.ALLOW_LIVE_TRADING:
        return _("The operator has not allowed live trading on this site.")
    if not is_mfa_enabled(portfolio.user, ["totp"]):
        return _("Live trading needs a second factor. Set up an authenticator app in Settings.")
    return None


def require_allowed(portfolio: Portfolio, exchanges: Iterable[str]) -> None:
    account = _linked(portfolio)
    if account.reconciled_at is None:
        raise NotNow("kis_not_read", _("HAMA has yet to read this account from KIS."))
    if not all(map(account.read_at, exchanges)):
        detail = say("HAMA has yet to read this market's part of the account. {why}", why=account.problem)
        raise NotNow("kis_not_read", detail)
    if portfolio.mode != Mode.KIS_LIVE:
        return
    if obstacle := live_obstacle(portfolio):
        raise NotNow("live_trading_off", obstacle)
    if account.live_confirmed_at is None:
        raise NotNow("live_trading_off", _("Live trading is off for this portfolio. Turn it on in Settings."))


def services(portfolio: Portfolio) -> dict[str, Service]:
    keys = sealing.unseal(_linked(portfolio).sealed_keys)
    if keys is None:
        raise NotNow(
            "kis_keys_unreadable", _("The site's secret key has changed, so enter your KIS keys again.")
        )
    app_key, app_secret, number = json.loads(keys)
    kis = Kis(portfolio.mode, app_key, app_secret)
    return {service.exchange: service for service in (Domestic(kis, number), Overseas(kis, number))}


def _linked(portfolio: Portfolio) -> KisAccount:
    _require_real_prices(portfolio)
    account = KisAccount.objects.filter(portfolio=portfolio).exclude(sealed_keys="").first()
    if account is None:
        raise NotNow("kis_not_linked", _("Enter your KIS keys in Settings before trading in this portfolio."))
    return account


def _require_real_prices(portfolio: Portfolio) -> None:
    """A demo's prices are not today's, so it may talk only to a stand-in on this machine."""
    on_this_machine = urlsplit(settings.KIS_HOSTS[portfolio.mode]).hostname in (
        "127.0.0.1",
        "localhost",
        "::1",
    )
    if settings.MARKET_MODE != "live" and not on_this_machine:
        raise NotNow(
            "demo_has_no_broker", _("The demo never reaches a real broker. Use `hama serve` for KIS.")
        )


def _bad(field: str, detail: str) -> Refusal:
    return Refusal("invalid", detail, fields={field: [detail]})
