"""The approval inbox and the card's actions."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import reswap, retarget

from accounts.models import User
from accounts.requests import investor
from foundation.errors import Refusal
from foundation.paging import Page
from market.errors import MarketError
from trading import decisions, execution, forms, proposals
from trading.card import Card
from trading.models import Order, Proposal
from trading.states import ProposalStatus

MOST_CARDS = 20
DECISIONS_A_PAGE = 20


def waiting_for(user: User) -> QuerySet[Proposal]:
    return proposals.with_details(user.proposals.filter(status=ProposalStatus.PENDING)).order_by(
        "-recorded_at"
    )


@login_required
def inbox(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    decided = user.proposals.exclude(status__in=(ProposalStatus.PENDING, ProposalStatus.SUPERSEDED))
    page = Page(
        request, proposals.with_details(decided).order_by("-decided_at", "-recorded_at"), DECISIONS_A_PAGE
    )
    context = {"waiting": waiting_for(user)[:MOST_CARDS], "page": page}
    return render(
        request, "trading/decided.html" if "HX-Request" in request.headers else "trading/inbox.html", context
    )


@login_required
def arrivals(request: HttpRequest) -> HttpResponse:
    """The waiting cards that a page lacks. It keeps those it has, each of which follows its own edits."""
    shown = set(request.GET.getlist("shown"))
    new = [
        proposal
        for proposal in waiting_for(investor(request))[:MOST_CARDS]
        if not _any_version_in(proposal, shown)
    ]
    return render(request, "trading/cards.html", {"waiting": new}) if new else HttpResponse(status=204)


@login_required
def count(request: HttpRequest) -> HttpResponse:
    return HttpResponse(str(waiting_for(investor(request)).count() or ""))


@login_required
def approval(request: HttpRequest, id: UUID) -> HttpResponse:
    return render(request, "trading/approval.html", {"proposal": _owned(request, id)})


@login_required
def card(request: HttpRequest, id: UUID) -> HttpResponse:
    proposal = _latest(request, id)
    if request.GET.get("stamp") == Card(proposal, investor(request).profile).stamp:
        return HttpResponse(status=204)
    return render(request, "trading/card.html", {"proposal": proposal})


@login_required
@require_POST
def approve(request: HttpRequest, id: UUID) -> HttpResponse:
    def act(proposal: Proposal) -> None:
        forms.require_unedited(proposal, request.POST)
        decisions.approve(proposal, symbols=request.POST.getlist("symbols"))

    return answer_with_card(request, id, act)


@login_required
@require_POST
def edit(request: HttpRequest, id: UUID) -> HttpResponse:
    typed = request.POST
    return answer_with_card(
        request, id, lambda old: decisions.edit(old, forms.changes(old, typed), forms.weights(typed) or None)
    )


@login_required
@require_POST
def reject(request: HttpRequest, id: UUID) -> HttpResponse:
    return answer_with_card(
        request, id, lambda proposal: decisions.reject(proposal, forms.note(request.POST))
    )


@login_required
@require_POST
def cancel_order(request: HttpRequest, id: int) -> HttpResponse:
    order = _owned_order(request, id)
    return answer_with_card(request, order.proposal_id, lambda _proposal: execution.cancel(order))


@login_required
@require_POST
def confirm_ticket(request: HttpRequest, id: int) -> HttpResponse:
    order = _owned_order(request, id)
    return answer_with_card(
        request, order.proposal_id, lambda _proposal: execution.confirm(order, *forms.fill(request.POST))
    )


def answer_with_card(request: HttpRequest, id: UUID, act: Callable[[Proposal], object]) -> HttpResponse:
    """Act, and show the card as the rows now have it."""
    before = _owned(request, id)
    stamp = Card(before, investor(request).profile).stamp
    refusal = None
    try:
        act(before)
    except (Refusal, MarketError) as error:
        refusal = error
    proposal = _latest(request, id)
    if "HX-Request" not in request.headers:
        if refusal:
            messages.error(request, refusal.detail)
        return redirect("orders") if "listed" in request.POST else redirect("approval", proposal.pk)
    context = {"proposal": proposal, "refusal": refusal}
    after = Card(proposal, investor(request).profile)
    if refusal and after.stamp == stamp and (proposal.pending or after.under_way):
        # Only the notice changes, so that nothing the investor typed is lost.
        notice = render(request, "trading/card/refusal.html", context)
        return reswap(retarget(notice, f"#refusal-{id}"), "innerHTML")
    return render(request, "trading/card.html", context)


def _owned(request: HttpRequest, id: UUID) -> Proposal:
    return get_object_or_404(proposals.with_details(investor(request).proposals.all()), pk=id)


def _latest(request: HttpRequest, id: UUID) -> Proposal:
    proposal = _owned(request, id)
    return (
        _owned(request, proposals.latest_version(proposal).pk)
        if hasattr(proposal, "replacement")
        else proposal
    )


def _owned_order(request: HttpRequest, id: int) -> Order:
    return get_object_or_404(Order, pk=id, portfolio__user=investor(request))


def _any_version_in(proposal: Proposal, ids: set[str]) -> bool:
    version: Proposal | None = proposal
    while version and str(version.pk) not in ids:
        version = version.replaces
    return version is not None
