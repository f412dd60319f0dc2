"""The pages of an account's history: its records, a new one, and correcting or voiding one."""

from django import forms as django_forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.paging import Page
from foundation.words import say
from market.errors import MarketError
from portfolio.models import Portfolio
from portfolio.records import corrections, forms, listing, manual, stored, tracked, wording

ROWS_A_PAGE = 30


def to_records(portfolio: Portfolio) -> HttpResponse:
    return redirect(f"{reverse('records')}?portfolio_id={portfolio.pk}")


@login_required
def history(request: HttpRequest) -> HttpResponse:
    user, chosen = investor(request), request.GET.get("portfolio_id", "")
    portfolio = listing.account(user, int(chosen) if chosen.isdecimal() and len(chosen) < 18 else None)
    stock = request.GET.get("symbol", "").replace("\0", "").strip()[:60]
    page = Page(request, listing.rows(portfolio, stock, voided=True), ROWS_A_PAGE)
    context = {
        "portfolio": portfolio,
        "accounts": user.portfolios.order_by("id"),
        "stock": stock,
        "page": page,
        "lines": listing.lines(portfolio, page),
        "problems": wording.problems(stored.replayed(portfolio).problems),
        "imports": portfolio.imports.exclude(confirmed_at=None)
        .defer("packed_sheets")
        .order_by("-confirmed_at")[:50],
    }
    return render(request, "records/history.html", context)


@login_required
def new(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    kind = next((kind for kind in manual.ALL_KINDS if kind == request.GET.get("kind")), manual.KINDS[0])
    initial = {"day": manual.today(), "portfolio_id": request.GET.get("portfolio_id")}
    form = forms.RecordForm(kind, request.POST or None, initial=initial)
    forms.offer_tracked_portfolios(form, user)
    if form.is_valid():
        fields = dict(form.cleaned_data)
        portfolio_id, key = fields.pop("portfolio_id", None), fields.pop("key")
        try:
            draft = manual.draft(kind, **fields)
            portfolio = manual.book(user, draft, portfolio_id, str(key)).portfolio
        except (Refusal, MarketError) as refusal:
            _show(form, refusal)
        else:
            messages.success(request, say("Recorded in {name}.", name=portfolio.name))
            for notice in manual.notices(portfolio, draft):
                messages.warning(request, notice)
            return to_records(portfolio)
    context = {
        "form": form,
        "kind": kind,
        "kinds": manual.KINDS,
        "other_kinds": manual.ALL_KINDS[len(manual.KINDS) :],
        "target": tracked.find(user),
    }
    return render(request, "records/new.html", context)


@login_required
def correct(request: HttpRequest, id: int) -> HttpResponse:
    """Saves only the very changes whose effect it has shown."""
    row = corrections.owned(investor(request), id)
    record = stored.from_row(row)
    form = forms.CorrectionForm(record, request.POST or None)
    context = {"row": row, "title": wording.title(record), "terms": wording.terms(record), "form": form}
    if form.is_valid():
        shown = repr(sorted(form.changes.items()))
        saving = request.POST.get("save") == shown
        try:
            corrected, effect = corrections.correct(row, form.changes, preview=not saving)
        except (Refusal, MarketError) as refusal:
            _show(form, refusal)
        else:
            if saving:
                messages.success(request, _("The record is corrected."))
                return to_records(row.portfolio)
            context |= {"effect": wording.effect(effect), "shown": shown, "doubt": manual.doubt(corrected)}
    return render(request, "records/correct.html", context)


@login_required
def void(request: HttpRequest, id: int) -> HttpResponse:
    row = corrections.owned(investor(request), id)
    try:
        effect = corrections.void(row, preview=request.method != "POST")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return to_records(row.portfolio)
    if request.method == "POST":
        messages.success(request, _("The record is void."))
        return to_records(row.portfolio)
    record = stored.from_row(row)
    context = {
        "portfolio": row.portfolio,
        "question": _("Void this record?"),
        "subject": f"{record.day} · {wording.title(record)} · {wording.terms(record)}",
        "effect": wording.effect(effect),
        "button": _("Void it"),
    }
    return render(request, "records/confirm.html", context)


def _show(form: django_forms.Form, refusal: Refusal | MarketError) -> None:
    at_fault = refusal.extra.get("fields", ()) if isinstance(refusal, Refusal) else ()
    form.add_error(next((name for name in at_fault if name in form.fields), None), refusal.detail)
