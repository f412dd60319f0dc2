"""Chat. A page only starts runs and draws their rows, so a refresh loses nothing."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from accounts.requests import investor
from agents.runs import lifecycle
from agents.runs.models import Conversation, Run
from agents.runs.requests import Order
from foundation.errors import Conflict, Refusal
from foundation.paging import Page
from market import instruments
from portfolio import portfolios
from trading import proposals
from trading.models import Proposal, Side

TURNS_A_PAGE = 30
CONVERSATIONS_A_PAGE = 15


class Turn(NamedTuple):
    run: Run
    # Each answer, with the newest version of the proposal that goes under it.
    answers: list[tuple[dict[str, Any], Proposal | None]]


class OrderForm(forms.Form):
    symbol = forms.CharField(max_length=20)
    side = forms.ChoiceField(choices=Side.choices)
    quantity = forms.IntegerField(min_value=1)
    limit_price = forms.DecimalField(required=False, max_digits=16)
    portfolio = forms.IntegerField()


class SinceForm(forms.Form):
    after = forms.DateTimeField()


@login_required
def chat(request: HttpRequest) -> HttpResponse:
    user, draft = investor(request), request.POST.get("message", "")
    if request.method == "POST":
        try:
            return redirect("conversation", lifecycle.start(user, message=draft).conversation_id)
        except Refusal as refusal:
            messages.error(request, refusal.detail)
    earlier = Page(
        request, user.conversations.filter(listed=True).order_by("-updated_at"), CONVERSATIONS_A_PAGE
    )
    return render(request, "agents/chat/chat.html", {"draft": draft, "page": earlier})


@login_required
def conversation(request: HttpRequest, id: UUID) -> HttpResponse:
    talk = _owned(request, id)
    if request.method == "POST":
        message, choice_id = request.POST.get("message", ""), request.POST.get("choice_id", "")
        lifecycle.start(investor(request), message=message, choice_id=choice_id, conversation=talk)
        if "HX-Request" in request.headers:
            return trigger_client_event(HttpResponse(status=204), "sent")
        return redirect("conversation", id)
    page = Page(request, _shown(talk.runs.order_by("-created_at")), TURNS_A_PAGE)
    context = {"conversation": talk, "page": page, "turns": _turns(page[::-1])}
    return render(request, "agents/chat/conversation.html", context)


@login_required
def new_turns(request: HttpRequest, id: UUID) -> HttpResponse:
    talk, since = _owned(request, id), SinceForm(request.GET)
    later = (
        talk.runs.filter(created_at__gt=since.cleaned_data["after"]) if since.is_valid() else talk.runs.none()
    )
    if not (turns := _turns(list(_shown(later)[:TURNS_A_PAGE]))):
        return HttpResponse(status=204)
    return render(request, "agents/chat/turns.html", {"conversation": talk, "turns": turns})


@login_required
def turn(request: HttpRequest, id: UUID) -> HttpResponse:
    run = get_object_or_404(_shown(investor(request).runs.all()), pk=id)
    if request.GET.get("stamp") == f"{run.status}-{len(run.steps)}-{len(run.answers)}":
        return HttpResponse(status=204)
    return render(
        request, "agents/chat/turns.html", {"conversation": run.conversation, "turns": _turns([run])}
    )


@login_required
@require_POST
def cancel(request: HttpRequest, id: UUID) -> HttpResponse:
    run = get_object_or_404(investor(request).runs, pk=id)
    # If it finished first, its answer is what the investor sees.
    with suppress(Conflict):
        lifecycle.cancel(run)
    return (
        turn(request, id)
        if "HX-Request" in request.headers
        else redirect("conversation", run.conversation_id)
    )


@login_required
@require_POST
def ask_order(request: HttpRequest) -> HttpResponse:
    """Starts a proposal for an order that a card suggested."""
    form = OrderForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    terms = form.cleaned_data
    portfolio = portfolios.owned(investor(request), terms.pop("portfolio"))
    order = Order(**terms | {"symbol": instruments.resolve(terms["symbol"]).symbol})
    run = lifecycle.start_once(investor(request), request.GET.get("card", ""), order, portfolio)
    return HttpResponseClientRedirect(reverse("conversation", args=[run.conversation_id]))


def _owned(request: HttpRequest, id: UUID) -> Conversation:
    return get_object_or_404(investor(request).conversations, pk=id)


def _shown(found: QuerySet[Run]) -> QuerySet[Run]:
    return found.defer("results")


def _turns(shown: Sequence[Run]) -> list[Turn]:
    ids = [answer["approval_id"] for run in shown for answer in run.answers if "approval_id" in answer]
    run_ids = Proposal.objects.filter(pk__in=ids).values("run_id")
    versions = (
        proposals.with_details(Proposal.objects.filter(Q(pk__in=ids) | Q(run_id__in=run_ids))) if ids else []
    )
    by_id = {str(version.pk): version for version in versions}

    def newest(id: str | None) -> Proposal | None:
        version = by_id[id] if id else None
        while version and hasattr(version, "replacement"):
            version = by_id.get(str(version.replacement.pk), version.replacement)
        return version

    return [
        Turn(run, [(answer, newest(answer.get("approval_id"))) for answer in run.answers]) for run in shown
    ]
