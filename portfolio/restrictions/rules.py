"""Setting, wording and lifting restrictions."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import events
from accounts.models import Profile, User
from foundation.errors import Refusal
from foundation.words import say
from market import instruments, sectors
from portfolio.constraints import round_percent, target_label
from portfolio.limits import Cap
from portfolio.restrictions.models import BANS, Kind, Restriction

MAX_RESTRICTIONS = 200


def draft(kind: str, target: str = "", limit: float | None = None) -> Restriction:
    """A checked restriction, not yet saved. `target` may be a name, as the investor would type it."""
    target = target.strip()
    if kind in BANS:
        if not target:
            raise _invalid("target", _("Name the stock."))
        if limit is not None:
            raise _invalid("limit", _("Only a cap has a limit."))
    elif limit is None or not 0 <= limit <= 1:
        raise _invalid("limit", _("A cap is between 0% and 100% of the portfolio."))
    if target and kind in (Kind.SECTOR_CAP, Kind.INDUSTRY_CAP):
        kind, target = _group(kind, target)
    elif target:
        instrument = instruments.resolve(target)
        if not instrument.tradable:
            raise _invalid("target", say("{name} cannot be traded here.", name=instrument.label))
        target = instrument.symbol
    return Restriction(kind=kind, target=target, limit=limit)


def checked_cap(scope: str, target: str, limit: float) -> Cap:
    restriction = draft(f"{scope}_cap", target, limit)
    return Cap(restriction.scope, restriction.target, limit)


def _group(kind: str, text: str) -> tuple[str, str]:
    """The word decides whether it is a sector or an industry: 반도체 is an industry, however it was filed."""
    if text in (sectors.SECTORS if kind == Kind.SECTOR_CAP else sectors.INDUSTRIES):
        return kind, text
    if group := sectors.find_group(text):
        return f"{group[0]}_cap", group[1]
    raise _invalid("target", say("No sector or industry is called “{name}”.", name=text[:60]))


def _invalid(field: str, detail: str) -> Refusal:
    return Refusal("invalid", detail, fields={field: [detail]})


@transaction.atomic
def impose(user: User, drafts: Iterable[Restriction]) -> list[Restriction]:
    """Save them all or none. A second cap on the same target takes the first one's place."""
    Profile.objects.select_for_update(no_key=True).get(pk=user.pk)
    saved = []
    for each in drafts:
        restriction, _created = Restriction.objects.update_or_create(
            user=user, kind=each.kind, target=each.target, defaults={"limit": each.limit}
        )
        _record("restriction.set", restriction)
        saved.append(restriction)
    if Restriction.objects.filter(user=user).count() > MAX_RESTRICTIONS:
        detail = say("You can keep up to {count} restrictions.", count=MAX_RESTRICTIONS)
        raise Refusal("too_many_restrictions", detail)
    return saved


@transaction.atomic
def lift(restriction: Restriction) -> None:
    _record("restriction.lifted", restriction)
    restriction.delete()


def _record(event: str, restriction: Restriction) -> None:
    events.record(
        restriction.user_id, event, kind=restriction.kind, target=restriction.target, limit=restriction.limit
    )


def wording(restriction: Restriction) -> str:
    name = target_label(restriction.scope, restriction.target) if restriction.target else ""
    if restriction.limit is None:
        if restriction.kind == Kind.NEVER_BUY:
            return say("Never buy {name}", name=name)
        return say("Never sell {name}", name=name)
    limit = round_percent(restriction.limit)
    if name:
        return say("At most {limit} in {name}", name=name, limit=limit)
    if restriction.scope == "stock":
        return say("At most {limit} in any one stock", limit=limit)
    if restriction.scope == "sector":
        return say("At most {limit} in any one sector", limit=limit)
    return say("At most {limit} in any one industry", limit=limit)
