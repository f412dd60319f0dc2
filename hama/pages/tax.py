"""The tax page, which draws the tax query."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.requests import investor
from agents.runs import lifecycle, requests
from foundation.words import SEOUL
from market import clock
from portfolio import portfolios
from queries import registry

YEARS_OFFERED = 3


@login_required
def tax(request: HttpRequest) -> HttpResponse:
    this_year, case = clock.now().astimezone(SEOUL).year, request.GET.get("case")
    topics = {
        "year": _("Gains tax"),
        "harvest": _("Tax plan"),
        "dividends": _("Dividend tax"),
        "accounts": _("ISA and pension"),
    }
    focus = request.GET["focus"] if request.GET.get("focus") in topics else "year"
    year = request.GET.get("year") or this_year - (case == "last-year")
    result = registry.run(
        "tax", investor(request), {"focus": focus, "year": year, "sell_everything": case == "everything"}
    )
    # The page has the plan's buttons in place of the link to itself.
    result["blocks"] = [block for block in result["blocks"] if block.get("group") != "next"]
    context = {
        "result": result,
        "focus": focus,
        "topics": topics,
        "years": range(this_year, this_year - YEARS_OFFERED, -1),
        "selling": {row["portfolio_id"]: row["note"] for row in result["rows"] if "portfolio_id" in row},
    }
    return render(request, "pages/tax.html", context)


@login_required
@require_POST
def propose(request: HttpRequest, id: int) -> HttpResponse:
    user = investor(request)
    run = lifecycle.start(
        user, request=requests.Rebalance(for_tax=True), portfolio=portfolios.owned(user, id)
    )
    return redirect("conversation", run.conversation_id)
