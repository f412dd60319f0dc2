"""A standing order's card: making it, editing it, and what approving it does."""

from collections.abc import Mapping
from typing import Any

from allauth.mfa.base.forms import ReauthenticateForm
from allauth.mfa.utils import is_mfa_enabled
from django.utils.translation import gettext as _
from pydantic import ValidationError

from foundation.errors import Conflict, Refusal
from foundation.rest import jsonable
from foundation.words import money, say
from market import instruments, refresh, store
from market.store import MarketView
from portfolio import ledger
from portfolio.models import Mode, Portfolio
from queries import measures
from trading import decisions, halt, proposals
from trading.models import Proposal
from watches import runs
from watches.models import StandingOrder, Watch
from watches.standing import orders, past, resolving, sizes, wording
from watches.standing.terms import Terms

# What HAMA worked out from other terms is worked out again when one of those changes.
_FOLLOWS = {
    "worst_price": {"below", "above", "price", "change", "steps", "trail", "trail_amount"},
    "starts_on": {"every", "weekday", "day"},
    "weekday": {"every"},
    "day": {"every"},
}
_ALTERNATIVES = ({"quantity", "amount", "fraction"}, {"below", "above", "price", "change"})


def read(given: Mapping[str, Any]) -> Terms:
    """Terms from a program or a form, where a stock may go by its name and a measure by any of its words."""
    if unknown := sorted(given.keys() - Terms.model_fields.keys()):
        raise Refusal("invalid", say("A standing order has no term named {name}.", name=unknown[0][:60]))
    try:
        terms = Terms.model_validate(given)
    except ValidationError as error:
        fields = {".".join(map(str, fault["loc"])): [fault["msg"]] for fault in error.errors()}
        detail = " ".join(f"{field}: {faults[0]}." for field, faults in fields.items())
        raise Refusal("invalid", detail, fields=fields) from error
    named = {
        name: instruments.resolve(typed).symbol
        for name in ("symbol", "watched")
        if (typed := getattr(terms, name))
    }
    return terms.but(**named, measure=terms.measure and (measures.find(terms.measure) or terms.measure))


def revised(terms: Terms, changes: Mapping[str, Any]) -> Terms:
    old = terms.model_dump()
    new = {
        name: value for name, value in read(old | dict(changes)).model_dump().items() if value != old[name]
    }
    if new.keys() & {"action", "symbol"}:
        raise Refusal("invalid", _("To trade another stock, or the other way, make a new standing order."))
    if "stop_id" in new or (terms.stop_id and new.keys() - {"worst_price", "ends_on"}):
        raise Refusal(
            "invalid", _("This belongs to a stop, so only its worst price and last day can change.")
        )
    stale = {name for name, sources in _FOLLOWS.items() if sources & new.keys()}
    stale |= {name for names in _ALTERNATIVES if names & new.keys() and not terms.repeats for name in names}
    if terms.times and new.keys() & {"times", *_FOLLOWS["starts_on"]}:
        stale.add("ends_on")
    return read(old | dict.fromkeys(stale) | new)


def for_stop(stop: Watch | None, /, **choices: Any) -> Terms:
    """The terms on which a holding's stop may sell without asking."""
    if not (stop and stop.protects and stop.below and stop.status == Watch.Status.ACTIVE):
        raise Refusal(
            "not_a_stop", _("Only a holding's stop that is being watched can be set to sell without asking.")
        )
    size = {"quantity": stop.quantity} if stop.quantity else {"fraction": 1}
    fixed = {"symbol": stop.symbol, "below": stop.below, "stop_id": stop.pk, "without_asking": True}
    chosen = {name: choices.get(name) for name in ("worst_price", "ends_on")}
    return read({**chosen, "action": "sell", **size, **fixed})


def require_second_factor(portfolio: Portfolio, terms: Terms, code: str) -> None:
    if not (terms.without_asking and portfolio.mode == Mode.KIS_LIVE):
        return
    if not is_mfa_enabled(portfolio.user, ["totp"]):
        detail = _("Live trading needs a second factor. Set up an authenticator app in Settings.")
    elif not code:
        detail = _("To let real money move without asking, give the code from your authenticator app.")
    elif not (form := ReauthenticateForm({"code": code}, user=portfolio.user)).is_valid():
        detail = str(form.errors["code"][0])
    else:
        return
    raise Refusal("second_factor", detail, fields={"code": [detail]})


def fetch(terms: Terms) -> None:
    keys = [terms.measure] if terms.measure in measures.CATALOGUE else []
    refresh.ensure([*filter(None, (terms.symbol, terms.watched)), store.USD_KRW])
    if terms.subject and keys:
        refresh.ensure([terms.subject], measures.parts(map(str, keys)))


def advice(terms: Terms, portfolio: Portfolio, replaces: StandingOrder | None = None) -> dict[str, Any]:
    """All that the card shows, which cannot change once it is stored."""
    fetch(terms)
    view = store.view()
    terms = resolving.resolve(terms, portfolio, view)
    if not replaces:
        orders.require_room(portfolio.user)
    return jsonable(
        {
            "terms": terms.stored,
            "sentence": wording.sentence(terms),
            "most": sizes.most(terms)._asdict(),
            "past_year": past.year(terms, view),
            "warnings": _warnings(terms, portfolio, replaces, view),
            "replaces": replaces and {"id": replaces.pk, "firings": replaces.firings.count()},
        }
    )


def set_alert(terms: Terms, portfolio: Portfolio, replaces: StandingOrder | None = None) -> StandingOrder:
    fetch(terms)
    return orders.add_alert(terms, portfolio, replaces)


def terms_of(proposal: Proposal) -> Terms:
    return Terms.model_validate(proposal.advice["terms"])


def title(proposal: Proposal) -> str:
    return wording.sentence(terms_of(proposal))


def propose(
    terms: Terms, portfolio: Portfolio, code: str = "", replaces: StandingOrder | None = None
) -> Proposal:
    """For a page, which shows a refusal beside the form and so cannot leave this to a run."""
    shown = advice(terms, portfolio, replaces)
    require_second_factor(portfolio, terms, code)
    with ledger.locked(portfolio.pk):
        run_id = runs.start(portfolio, "follow_approval", title=shown["sentence"])
        return proposals.propose(portfolio, Proposal.Kind.STANDING, run_id=run_id, advice=shown)


def edit(proposal: Proposal, changes: Mapping[str, Any], code: str = "") -> Proposal:
    if not changes:
        raise Refusal("no_terms", _("A standing order is edited by its terms."))
    terms = revised(terms_of(proposal), changes)
    shown = advice(terms, proposal.portfolio, _replaced(proposal))
    require_second_factor(proposal.portfolio, terms, code)
    return decisions.edit(proposal, advice=shown)


def start(proposal: Proposal, portfolio: Portfolio, view: MarketView) -> None:
    """Called in the transaction that approves the card."""
    halt.require_running(portfolio.user_id)
    terms, old = terms_of(proposal), _replaced(proposal)
    if old and (not old.live or old.firings.count() != proposal.advice["replaces"]["firings"]):
        raise Conflict("order_changed", _("The standing order has fired or ended since this card was made."))
    orders.start(terms, portfolio, view, proposal, old)


def _replaced(proposal: Proposal) -> StandingOrder | None:
    replaces = proposal.advice.get("replaces")
    return proposal.user.standing_orders.get(pk=replaces["id"]) if replaces else None


def _warnings(
    terms: Terms, portfolio: Portfolio, replaces: StandingOrder | None, view: MarketView
) -> list[str]:
    warnings = []
    others = portfolio.standing_orders.filter(status__in=StandingOrder.LIVE, terms__symbol=terms.symbol)
    others = others.filter(terms__action=terms.action).exclude(pk=replaces.pk if replaces else 0)
    if terms.action == "sell" and others.exists():
        warnings.append(
            _("Another standing order sells this stock too. Whichever fires later sells only what is left.")
        )
    elif terms.action == "buy" and others.exists():
        warnings.append(_("Another standing order already buys this stock. This one is in addition to it."))
    most = sizes.most(terms)
    if terms.action == "buy" and most.amount and portfolio.mode != Mode.TRACKED:
        in_won = most.amount / most.orders * (view.usd_krw().price if most.currency == "USD" else 1)
        if in_won > portfolio.free_cash and not portfolio.pays_in_dollars(
            instruments.get(terms.symbol or "").currency
        ):
            cash = money(portfolio.free_cash, "KRW")
            warnings.append(say("Your free cash of {cash} does not cover one such order today.", cash=cash))
    return warnings
