"""Confirming the dividends that tracked accounts are due."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.requests import investor
from foundation.errors import Refusal
from foundation.words import say
from portfolio import due_dividends, mine
from portfolio.due_dividends import Due
from portfolio.records.forms import FigureField, day_field
from queries import registry
from queries.context import Context
from queries.money.scope import Scope


class PaymentForm(forms.Form):
    def __init__(self, due: Due, context: Context, request: HttpRequest) -> None:
        sent = request.POST if request.POST.get("due") == due.key else None
        initial = {"day": context.today, "amount": due.amount, "tax": due.tax}
        super().__init__(sent, initial=initial, auto_id=f"{due.key}:%s")
        self.due = due
        self.fields["day"] = day_field(_("Day it was paid"))
        self.fields["day"].required = True
        amount = say("Before tax ({currency})", currency=due.stock.currency)
        self.fields["amount"] = FigureField(amount, required=True)
        self.fields["tax"] = FigureField(_("Tax kept back (won)"), required=True)


@login_required
def dividends(request: HttpRequest) -> HttpResponse:
    user = investor(request)
    context = Context(user)
    due = due_dividends.find(Scope(mine.accounts(user), context, {}).replays, context.view)
    offers = [PaymentForm(each, context, request) for each in due]
    if request.method == "POST":
        answered = next((form for form in offers if form.is_bound), None)
        # One that is no longer offered was answered already, perhaps by a double tap.
        if answered is None or _settle(answered, request):
            return redirect("dividends")
    expected = registry.run("dividends", user, view=context.view)
    received = registry.run("dividends", user, {"focus": "received", "period": "1y"}, context.view)
    shown = {"offers": offers, "expected": expected, "received": received}
    return render(request, "pages/dividends.html", shown)


def _settle(form: PaymentForm, request: HttpRequest) -> bool:
    if "dismiss" in request.POST:
        due_dividends.dismiss(form.due)
        return True
    if not form.is_valid():
        return False
    try:
        due_dividends.confirm(form.due, **form.cleaned_data)
    except Refusal as refusal:
        form.add_error(
            next((name for name in refusal.extra.get("fields", ()) if name in form.fields), None),
            refusal.detail,
        )
        return False
    messages.success(request, say("Dividend booked: {name}", name=form.due.stock.label))
    return True
