"""An account's overseas sales and holdings as the law costs them: at each settlement day's base rate."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from functools import cache

from foundation.words import SEOUL
from market.store import MarketView
from portfolio.costs import Trade
from portfolio.models import CostMethod, Mode, Portfolio
from portfolio.records import stored
from portfolio.records.record import TRADES, ZERO, Record
from portfolio.records.replay import Holding, Lot, Replay, Sale, replay
from portfolio.tax.settlement import BaseRates, settles_on

_MOST_KEPT = 32
_LONGEST_SETTLEMENT = timedelta(days=7)
# Each holds the account's own replay too, so that the `id()` in its key stays that object's.
_kept: OrderedDict[tuple[object, ...], tuple[Replay, Replay]] = OrderedDict()
_kept_lock = threading.Lock()


@dataclass(frozen=True)
class TaxedSale:
    """`lots` is what the shares cost: the oldest purchases, or one lot at the moving average."""

    account: Portfolio
    record: Record
    lots: tuple[Lot, ...]
    # Some of the shares are known only from a stated balance, which gives no day of purchase.
    from_balance: bool

    @property
    def gain(self) -> Decimal | None:
        """None where the records lack what the shares cost."""
        paid = sum(lot.cost + lot.fee for lot in self.lots)
        return self.record.value - self.record.fee - self.record.tax - paid if self.lots else None


def settled_in(year: int, account: Portfolio, result: Replay) -> Iterator[TaxedSale]:
    for sale in result.sales:
        record = sale.record
        near = record.currency != "KRW" and record.day.year in (year - 1, year)
        if near and settles_on(record.day).year == year:
            yield TaxedSale(account, record, _costing(account, sale), any(lot.stated for lot in sale.lots))


def _costing(account: Portfolio, sale: Sale) -> tuple[Lot, ...]:
    if sale.cost is None or sale.native_cost is None:
        return ()
    if account.cost_method == CostMethod.FIFO:
        return sale.lots
    assumed, record = any(lot.rate_assumed for lot in sale.lots), sale.record
    return (Lot(record.day, record.quantity, sale.cost, sale.native_cost, sale.purchase_fees, assumed),)


def unsold_lots(account: Portfolio, holding: Holding) -> list[Lot]:
    """What is held, in the order and at the cost at which a sale would use it."""
    if account.cost_method == CostMethod.FIFO or not holding.lots:
        return list(holding.lots)
    return [Lot(holding.lots[0].day, holding.quantity, holding.cost, holding.native_cost, holding.fees)]


def cost_of(quantity: Decimal, lots: list[Lot]) -> Decimal:
    """Of the first so many shares, with their share of the commission."""
    paid = ZERO
    for lot in lots:
        if quantity <= 0:
            break
        used = lot if lot.quantity <= quantity else lot.divided(quantity)[0]
        paid, quantity = paid + used.cost + used.fee, quantity - used.quantity
    return paid


def gain_of(sale: Trade, lots: list[Lot]) -> Decimal:
    return sale.cash_change - cost_of(Decimal(sale.quantity), lots)


def at_base_rates(account: Portfolio, view: MarketView) -> Replay:
    """The account's replay as of the view, where `rate_assumed` marks any but a base rate."""
    recorded, rates = stored.replayed(account), BaseRates(view)
    if all(record.currency == "KRW" for record in recorded.records):
        return recorded
    today = view.at.astimezone(SEOUL).date()
    is_settling = recorded.records[-1].day > today - _LONGEST_SETTLEMENT
    key = (id(recorded), today, rates.on(today) if is_settling else rates.on(today) is None)
    if (kept := _kept.get(key)) is None:
        kept = recorded, _replayed(account, recorded, rates, today)
        with _kept_lock:
            _kept[key] = kept
            if len(_kept) > _MOST_KEPT:
                _kept.popitem(last=False)
    return kept[1]


def _replayed(account: Portfolio, recorded: Replay, rates: BaseRates, today: date) -> Replay:
    @cache
    def rate_for(traded: date) -> tuple[Decimal | None, bool]:
        day = min(settles_on(traded), today)
        return rates.on(day), rates.is_official_on(day)

    def rerated(record: Record) -> Record:
        bought_on = record.day if record.kind in TRADES else record.acquired_on
        rate, is_official = rate_for(bought_on) if bought_on else (None, False)
        return replace(record, rate=rate or record.rate, rate_assumed=not (rate and is_official))

    # Shares that came from another account bring that account's purchases with them.
    others = {each.pk: stored.load(each) for each in stored.sharing_transfers(account, recorded.records)}
    histories = {
        portfolio_id: [rerated(each) for each in records if each.currency != "KRW" and each.day <= today]
        for portfolio_id, records in (others | {account.pk: stored.load(account)}).items()
    }
    return replay(histories, tracked=account.mode == Mode.TRACKED)[account.pk]
