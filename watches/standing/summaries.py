"""Where standing orders stand and what they have done, for a page of them in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from django.db.models import Prefetch, prefetch_related_objects

from foundation.words import percent, say
from market import instruments
from market.store import USD_KRW, MarketView
from portfolio.rounding import to_won
from trading.models import Order
from watches.models import Firing, StandingOrder, Watch
from watches.standing import orders, schedule, wording
from watches.standing.terms import Terms

MOST_FIRINGS = 50


@dataclass
class Summary:
    order: StandingOrder
    terms: Terms
    watches: list[Watch]
    # Newest first.
    firings: list[Firing]
    distance: str = ""
    # Filled, in today's shares. For purchases, what they cost with fees and are worth now, in won.
    shares: Decimal = field(default_factory=Decimal)
    cost: Decimal | None = None
    value: Decimal | None = None

    @property
    def sentence(self) -> str:
        return wording.sentence(self.terms)

    @property
    def next_at(self) -> datetime | None:
        return next((watch.due_at for watch in self.watches), None)

    @property
    def obstacle(self) -> str:
        return next((watch.get_obstacle_display() for watch in self.watches if watch.obstacle), "")

    @property
    def gain_rate(self) -> float | None:
        return float(self.value / self.cost - 1) if self.value is not None and self.cost else None


def of(some: Sequence[StandingOrder], view: MarketView) -> list[Summary]:
    prefetch_related_objects(
        some,
        Prefetch("watches", Watch.objects.filter(status__in=Watch.KEPT), "kept"),
        Prefetch("firings", Firing.objects.order_by("-pk"), "history"),
    )
    terms = orders.as_of_now(some, view)
    symbols = {symbol for each in terms.values() for symbol in (each.symbol, each.watched) if symbol}
    view.prices([*symbols, USD_KRW])
    found = []
    for order in some:
        summary = Summary(order, terms[order.pk], vars(order)["kept"], vars(order)["history"])
        if order.live and (summary.watches or order.stop_id):
            summary.distance = distance(summary.terms, view, summary.watches)
        found.append(summary)
    _count_fills(found, view)
    for summary in found:
        del summary.firings[MOST_FIRINGS:]
    return found


def distance(terms: Terms, view: MarketView, watches: Sequence[Watch] = ()) -> str:
    """How far the trigger is now. Without watches, as a card shows it."""
    if terms.kind == "schedule":
        due = [each for each in schedule.occasions(terms) if not watches or each.opens == watches[0].due_at]
        return say("The next is on {day}.", day=wording.dated(due[0].day)) if due else ""
    if not terms.subject:
        return ""
    quote = view.quotes([terms.subject]).get(terms.subject)
    if quote is None or terms.measure not in (None, "price"):
        return wording.condition(terms, view)
    if terms.kind == "trailing":
        peaks = [watch.peak for watch in watches if watch.peak]
        levels = [terms.under(max([*peaks, quote.price]))]
    else:
        parts = [terms.parts[watch.step] for watch in watches] or terms.parts
        levels = [part.below or part.above or quote.price for part in parts]
    nearest = min(levels, key=lambda level: abs(level - quote.price))
    return say(
        "It is {now} now. The trigger, {level}, is {gap} from there.",
        now=wording.figure(terms, quote.price),
        level=wording.figure(terms, nearest),
        gap=percent(nearest / quote.price - 1, signed=True),
    )


def _count_fills(summaries: list[Summary], view: MarketView) -> None:
    made_by = {firing.run_id: each for each in summaries if each.terms.trades for firing in each.firings}
    filled = Order.objects.filter(proposal__run_id__in=made_by.keys() - {None}, filled_quantity__gt=0)
    fills = list(filled.select_related("leg", "proposal"))
    since = min((order.created_at for order in fills), default=view.at)
    reported = orders.splits_since({order.symbol for order in fills}, since, view)
    held: dict[int, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for order in fills:
        summary = made_by[order.proposal.run_id]
        shares = order.filled_quantity * orders.ratio(reported, order.symbol, order.leg.priced_at)
        summary.shares += shares
        if order.side == "BUY":
            summary.cost = (summary.cost or 0) + order.filled_value + order.fee
            held[summary.order.pk][order.symbol] += shares
    for summary in summaries:
        quotes = view.quotes([*held[summary.order.pk], USD_KRW])
        for symbol, shares in held[summary.order.pk].items():
            rate = (
                Decimal(1)
                if instruments.get(symbol).currency == "KRW"
                else getattr(quotes.get(USD_KRW), "price", None)
            )
            if symbol in quotes and rate:
                summary.value = to_won(shares * quotes[symbol].price * rate)
