"""“I sold five at my broker; record it.” Shown first, and booked on a yes. It is never an order."""

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import RecordEntry
from foundation.words import day, money, number, say, shares
from portfolio.models import Mode
from portfolio.records import manual, tracked
from portfolio.records.manual import Draft, Kind


def answer(request: RecordEntry, run: RunContext) -> Answer:
    record = manual.draft(
        request.entry,
        symbol=request.symbol,
        quantity=request.quantity,
        price=request.price,
        amount=request.amount,
        # A bare price is in the stock's own currency.
        currency=None if request.price else request.amount_currency,
        day=request.day,
    )
    portfolio = run.portfolio if run.portfolio.mode == Mode.TRACKED else tracked.find(run.user)
    about: Answer = {"text": ""}
    if record.instrument:
        about["symbol"] = record.instrument.symbol
    if request.confirmed:
        entry = manual.book(
            run.user, record, portfolio.pk if portfolio else None, f"{run.run_id}:{run.request_index}"
        )
        done = say("Recorded in {name}.", name=entry.portfolio.name)
        links = [{"label": _("See my portfolios"), "url": reverse("portfolios")}]
        return {**about, "text": f"{done}\n{_describe(record)}", "links": links}

    manual.require_shares(portfolio, record)
    if portfolio:
        question = say("Record this in {name}? It is a record, not an order.", name=portfolio.name)
    else:
        question = _(
            "Record this in a new tracked portfolio, and switch to it? It is a record, not an order."
        )
    return {
        **about,
        "text": "\n".join(
            [question, _describe(record), *manual.notices(portfolio, record), *_caveats(record)]
        ),
        "choices": [
            {"label": _("Record it"), "message": _("Yes, please")},
            {"label": _("No, thanks"), "message": _("No, thanks")},
        ],
        "pending": request.model_copy(update={"confirmed": True, "day": record.day}).model_dump(mode="json"),
    }


def _describe(record: Draft) -> str:
    parts = [record.day.isoformat(), str(Kind(record.kind).label)]
    if record.instrument:
        parts.append(record.instrument.label)
    total = money(record.amount, record.currency)
    if record.quantity:
        total = (
            f"{shares(record.quantity)} × {money(record.amount / record.quantity, record.currency)} = {total}"
        )
    return " · ".join([*parts, total])


def _caveats(record: Draft) -> list[str]:
    caveats = []
    if record.rate_day:
        rate = number(record.rate, 2)
        caveats.append(
            say("The rate is the market's for {day}: {rate} won.", day=day(record.rate_day), rate=rate)
        )
    if record.instrument:
        caveats.append(_("No fee or tax is included. To give them, use “Record by hand” under Accounts."))
    return caveats
