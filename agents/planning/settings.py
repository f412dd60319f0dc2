"""Changing and showing the profile and the restrictions in chat. Nothing is saved before a yes."""

from copy import copy
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts import profiles
from accounts.models import Profile, User
from agents.planning.choices import confirmation
from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import ChangeSettings, ShowSettings
from foundation.errors import Refusal
from foundation.words import say, won
from market import store
from portfolio.condition import market_condition
from portfolio.constraints import round_percent
from portfolio.restrictions import rules
from portfolio.restrictions.models import Kind, Restriction

SHOWN = (
    "intervention_level",
    "pilot_order_cap",
    "pilot_daily_cap",
    "pilot_daily_orders",
    *profiles.PREFERENCES,
    "max_slots",
    "max_sector_concentration",
    "max_same_industry_count",
)


def change(request: ChangeSettings, run: RunContext) -> Answer:
    wanted = _with_changes(run.user.profile, request.profile)
    restrictions = _to_lift(request, run.user) if request.lift else _drafts(request)
    set_lines = [_setting(wanted, name) for name in request.profile]
    rule_lines = [rules.wording(restriction) for restriction in restrictions]
    if not set_lines and not rule_lines:
        return {"text": "\n".join([_("There is no such restriction to lift."), *_restrictions(run.user)])}
    if not request.confirmed:
        lifts = [say("Lift: {restriction}", restriction=line) for line in rule_lines]
        return _ask(request, [*set_lines, *(lifts if request.lift else rule_lines)])

    with transaction.atomic():
        profiles.update(run.user.profile, **request.profile)
        if request.lift:
            for restriction in restrictions:
                rules.lift(restriction)
        else:
            rules.impose(run.user, restrictions)
    saved, lifted = (set_lines, rule_lines) if request.lift else ([*set_lines, *rule_lines], [])
    lines = [say("Saved: {changes}.", changes=", ".join(saved))] if saved else []
    lines += [say("Lifted: {changes}.", changes=", ".join(lifted))] if lifted else []
    return {"text": "\n".join(lines), "links": _links()}


def show(request: ShowSettings, run: RunContext) -> Answer:
    profile = run.user.profile
    names = (*SHOWN, "trading_halted") if profile.trading_halted else SHOWN
    lines = [*(_setting(profile, name) for name in names), "", *_restrictions(run.user)]
    return {"text": "\n".join(lines), "links": _links()}


def _ask(request: ChangeSettings, lines: list[str]) -> Answer:
    text = "\n".join([_("Shall I save this? It places no order."), *(f"· {line}" for line in lines)])
    return confirmation(text, request.model_copy(update={"confirmed": True}))


def _with_changes(profile: Profile, changes: dict[str, Any]) -> Profile:
    """A copy, so that a bad value is refused before the investor is asked to confirm it."""
    wanted = copy(profile)
    for name, value in changes.items():
        if name not in profiles.EDITABLE:
            raise Refusal("invalid", _("That setting cannot be changed here."))
        setattr(wanted, name, value)
    try:
        wanted.clean_fields(exclude=["user"])
    except ValidationError as error:
        faults = (
            f"{_field(name).verbose_name}: {messages[0]}" for name, messages in error.message_dict.items()
        )
        raise Refusal("invalid", " ".join(faults)) from error
    return wanted


def _drafts(request: ChangeSettings) -> list[Restriction]:
    # A cap that is being lifted is named by its target alone.
    caps = [(f"{cap.scope}_cap", cap.target, 0 if request.lift else cap.limit) for cap in request.caps]
    return [
        *(rules.draft(*cap) for cap in caps),
        *(rules.draft(Kind.NEVER_BUY, symbol) for symbol in request.never_buy),
        *(rules.draft(Kind.NEVER_SELL, symbol) for symbol in request.never_sell),
    ]


def _to_lift(request: ChangeSettings, user: User) -> list[Restriction]:
    """Those that are named, or with none named, all of them."""
    named = {(draft.kind, draft.target) for draft in _drafts(request)}
    everything = not named and not request.profile
    return [
        each
        for each in Restriction.objects.filter(user=user)
        if everything or (each.kind, each.target) in named
    ]


def _restrictions(user: User) -> list[str]:
    lines = [f"· {rules.wording(restriction)}" for restriction in Restriction.objects.filter(user=user)]
    return [_("Your restrictions:"), *lines] if lines else [_("You have set no restrictions.")]


def _field(name: str) -> "models.Field[Any, Any]":
    return next(field for field in Profile._meta.fields if field.name == name)


def _setting(profile: Profile, name: str) -> str:
    field, value = _field(name), getattr(profile, name)
    if field.choices:
        value = dict(field.flatchoices)[value]
    elif isinstance(field, models.BooleanField):
        value = pgettext("switch", "On") if value else pgettext("switch", "Off")
    elif isinstance(field, models.FloatField):
        value = round_percent(value)
    elif isinstance(field, models.DecimalField):
        value = won(value)
    elif value is None:
        slots = market_condition(store.view()).slots
        value = say("by the market's condition, now {count}", count=slots or _("Unknown"))
    return f"{field.verbose_name}: {value}"


def _links() -> list[dict[str, str]]:
    return [
        {"label": pgettext("menu", "Restrictions"), "url": reverse("restrictions")},
        {"label": pgettext("menu", "Settings"), "url": reverse("settings")},
    ]
