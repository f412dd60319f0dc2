"""The pages of a standing order, and the buttons of its card."""

from collections.abc import Callable
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from foundation.errors import Refusal
from market import store
from market.errors import MarketError
from portfolio import portfolios
from portfolio.models import Portfolio
from trading import decisions
from trading.models import Proposal
from trading.views import answer_with_card
from watches import watches
from watches.models import StandingOrder
from watches.standing import cards, orders, summaries
from watches.standing.forms import KINDS, TermsForm
from watches.standing.terms import Terms


@login_required
def new(request: HttpRequest) -> HttpResponse:
    kind, portfolio = request.GET.get("kind", "price"), portfolios.active(investor(request))
    if kind not in KINDS:
        raise Http404
    form = TermsForm(request.POST or None, portfolio, kind, initial={"symbol": request.GET.get("symbol")})
    context = {"form": form, "kinds": KINDS, "kind": kind, "portfolio": portfolio}
    return _submit(form, portfolio, lambda: cards.read(form.given())) or render(
        request, "watches/standing/new.html", context
    )


@login_required
def order(request: HttpRequest, pk: int) -> HttpResponse:
    shown, view = get_object_or_404(investor(request).standing_orders, pk=pk), store.view()
    deeds = {"pause": orders.pause, "resume": orders.resume, "end": orders.end}
    if deed := deeds.get(request.POST.get("deed", "")):
        deed(shown)
        return redirect("standing_order", pk)
    terms = orders.remaining(shown, view)
    form = TermsForm(request.POST or None, shown.portfolio, terms=terms)
    return _submit(form, shown.portfolio, lambda: cards.revised(terms, form.given()), shown) or render(
        request, "watches/standing/order.html", {"form": form, "summary": summaries.of([shown], view)[0]}
    )


@login_required
def authorise_stop(request: HttpRequest, pk: int) -> HttpResponse:
    stop = get_object_or_404(watches.of(investor(request)), pk=pk)
    portfolio = stop.protects or portfolios.active(investor(request))
    form = TermsForm(request.POST or None, portfolio, "stop")
    return _submit(form, portfolio, lambda: cards.for_stop(stop, **form.given())) or render(
        request, "watches/standing/stop.html", {"form": form, "watch": stop}
    )


@login_required
@require_POST
def edit_card(request: HttpRequest, id: UUID) -> HttpResponse:
    def edit(proposal: Proposal) -> None:
        form = _typed_on(proposal, request)
        if not form.is_valid():
            name, faults = next(iter(form.errors.items()))
            raise Refusal("invalid", f"{form[name].label}: {faults[0]}")
        cards.edit(proposal, form.given(), form.cleaned_data.get("code", ""))

    return answer_with_card(request, id, edit)


@login_required
@require_POST
def approve_card(request: HttpRequest, id: UUID) -> HttpResponse:
    def approve(proposal: Proposal) -> None:
        if set(_typed_on(proposal, request).changed_data) - {"code"}:
            raise Refusal(
                "edit_not_applied", _("You have changed this order. Apply the changes, then approve.")
            )
        decisions.approve(proposal)

    return answer_with_card(request, id, approve)


def _typed_on(proposal: Proposal, request: HttpRequest) -> TermsForm:
    if proposal.kind != Proposal.Kind.STANDING:
        raise Http404
    return TermsForm(request.POST, proposal.portfolio, terms=cards.terms_of(proposal))


def _submit(
    form: TermsForm, portfolio: Portfolio, read: Callable[[], Terms], replaces: StandingOrder | None = None
) -> HttpResponse | None:
    """On to the card, or to the list for an alert. None leaves the form on show, with any refusal."""
    if not form.is_valid():
        return None
    try:
        terms = read()
        if terms.action == "tell":
            cards.set_alert(terms, portfolio, replaces)
            return redirect("watches")
        return redirect(
            "approval", cards.propose(terms, portfolio, form.cleaned_data.get("code", ""), replaces).pk
        )
    except (Refusal, MarketError) as refusal:
        form.add_error(None, refusal.detail)
        return None
