"""An estimate of one year's Korean tax on gains from overseas shares."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.core.cache import cache
from django.db.models import Max, Min
from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, won
from market import instruments, sessions
from market.store import MarketView
from portfolio import costs
from portfolio.imports import timeline
from portfolio.imports.reading.actions import Action
from portfolio.imports.timeline import OUTGOING, ZERO, Event, Lot
from portfolio.models import Mode, Portfolio
from portfolio.rounding import to_won
from portfolio.valuation import snapshot

RATE = Decimal("0.22")
DEDUCTION = Decimal(2_500_000)
REAL_MODES = (Mode.TRACKED, Mode.KIS_LIVE)
# Only a sale this close to New Year can settle in the next.
_LAST_DAYS = (12, 27)
_REPLAY_KEPT_SECONDS = 24 * 60 * 60


@dataclass
class Gain:
    symbol: str
    name: str
    realised: Decimal = ZERO
    unrealised: Decimal = ZERO

    @property
    def total(self) -> Decimal:
        return self.realised + self.unrealised


@dataclass(frozen=True)
class Estimate:
    year: int
    sell_everything: bool
    portfolios: list[str]
    stocks: list[Gain]
    assumptions: list[str]
    # What the figure leaves out or rests on loosely, in these particular records.
    warnings: list[str]
    deduction: Decimal = DEDUCTION

    @property
    def realised(self) -> Decimal:
        return sum((stock.realised for stock in self.stocks), ZERO)

    @property
    def unrealised(self) -> Decimal:
        return sum((stock.unrealised for stock in self.stocks), ZERO)

    @property
    def taxable(self) -> Decimal:
        return max(self.realised + self.unrealised - self.deduction, ZERO)

    @property
    def tax(self) -> Decimal:
        return to_won(self.taxable * RATE)


def estimate(
    portfolio: Portfolio, view: MarketView, year: int | None = None, *, sell_everything: bool = False
) -> Estimate:
    """The deduction is a person's, so an investor's real portfolios are counted together."""
    today = view.at.astimezone(SEOUL).date()
    year = year or today.year
    sell_everything &= year == today.year
    is_real = portfolio.mode in REAL_MODES
    counted = (
        list(portfolio.user.portfolios.filter(mode__in=REAL_MODES).order_by("id")) if is_real else [portfolio]
    )
    tally = _Tally(year)
    for each in counted:
        unspent_fees = tally.add_sales(_sales(each, year))
        if sell_everything:
            tally.add_holdings(each, view, unspent_fees)

    warnings = tally.warnings()
    warnings += [
        say(
            "Sales that {name} made before it was linked are not on record, and are left out.", name=each.name
        )
        for each in counted
        if each.at_kis and not _followed_throughout(each, year)
    ]
    if sell_everything and not _settles_in(year, today):
        warnings.append(_("A sale made now would settle next year, and be taxed with next year's gains."))
    if not is_real:
        warnings.append(_("This is a practice portfolio, so no tax is really due."))
    stocks = sorted(tally.gains.values(), key=lambda stock: -abs(stock.total))
    names = [each.name for each in counted]
    return Estimate(year, sell_everything, names, stocks, _assumptions(sell_everything), warnings)


class _Sales:
    """What one portfolio's overseas sales gained in one year, from a replay of its whole history."""

    def __init__(self, events: list[Event], year: int) -> None:
        self.realised: dict[str, Decimal] = defaultdict(Decimal)
        self.unspent_fees: dict[str, Decimal] = defaultdict(Decimal)
        self.costless: set[str] = set()
        self.assumed_rates: set[str] = set()
        lots: dict[str, Lot] = defaultdict(Lot)
        for event in events:
            self._replay(event, lots[event.symbol], year)

    def _replay(self, event: Event, lot: Lot, year: int) -> None:
        symbol, fees = event.symbol, self.unspent_fees
        if event.rate_assumed:
            self.assumed_rates.add(symbol)
        if event.action not in OUTGOING:
            fees[symbol] += event.fee + event.tax
            lot.apply(event)
            return
        purchase_fees = to_won(fees[symbol] * event.quantity / max(lot.quantity, event.quantity))
        fees[symbol] -= purchase_fees
        if lot.opening_for(event):
            self.assumed_rates.add(symbol)
        cost = lot.take(event)
        if event.action == Action.SELL and _settles_in(year, event.day):
            if cost is None:
                self.costless.add(symbol)
            else:
                self.realised[symbol] += event.value - event.fee - event.tax - cost - purchase_fees


def _sales(portfolio: Portfolio, year: int) -> _Sales:
    # Entries and facts are only ever added, so the newest of each names the state of the records.
    newest = [rows.aggregate(id=Max("pk"))["id"] for rows in (portfolio.entries, portfolio.facts)]
    key = f"overseas-sales:{portfolio.pk}:{year}:{newest[0]}:{newest[1]}"
    if (sales := cache.get(key)) is None:
        sales = _Sales([event for event in timeline.load(portfolio) if event.currency != "KRW"], year)
        cache.set(key, sales, _REPLAY_KEPT_SECONDS)
    return sales


class _Tally:
    def __init__(self, year: int) -> None:
        self.year = year
        self.gains: dict[str, Gain] = {}
        self.costless: set[str] = set()
        self.unpriced: set[str] = set()
        self.assumed_rates: set[str] = set()

    def add_sales(self, sales: _Sales) -> dict[str, Decimal]:
        """Gives the purchase fees that belong to the shares still held."""
        for symbol, realised in sales.realised.items():
            self._gain(symbol).realised += realised
        self.costless |= sales.costless
        self.assumed_rates |= sales.assumed_rates
        return sales.unspent_fees

    def add_holdings(self, portfolio: Portfolio, view: MarketView, purchase_fees: dict[str, Decimal]) -> None:
        for held in snapshot(portfolio, view).holdings:
            if held.instrument.currency == "KRW":
                continue
            if held.value is None:
                self.unpriced.add(held.symbol)
            else:
                fees = costs.fee(held.instrument, held.value) + purchase_fees[held.symbol]
                self._gain(held.symbol).unrealised += held.value - held.cost - fees

    def warnings(self) -> list[str]:
        cases = (
            (self.costless, _("Left out, because the records lack what the sold shares cost: {symbols}.")),
            (self.unpriced, _("Left out, because there is no current price: {symbols}.")),
            (
                self.assumed_rates & self.gains.keys(),
                _("Your own exchange rate is not on record, so the market's stands in for: {symbols}."),
            ),
        )
        return [text.format(symbols=", ".join(sorted(symbols))) for symbols, text in cases if symbols]

    def _gain(self, symbol: str) -> Gain:
        return self.gains.setdefault(symbol, Gain(symbol, instruments.get(symbol).label))


def _followed_throughout(portfolio: Portfolio, year: int) -> bool:
    """Whether HAMA already read the account's US side before any sale that settles in this year."""
    first = portfolio.entries.filter(currency="USD").aggregate(at=Min("at"))["at"]
    if first is None:
        return False
    day = sessions.local_day("US", first)
    return day.year < year and not _settles_in(year, day)


def _settles_in(year: int, traded: date) -> bool:
    if traded.year not in (year - 1, year) or (traded.month, traded.day) < _LAST_DAYS:
        return traded.year == year
    return sessions.shift("US", traded, 1).year == year


def _assumptions(sell_everything: bool) -> list[str]:
    assumptions = [
        say(
            "The tax, local tax included, is {rate} of the net gain above {deduction}, filed next May.",
            rate=percent(RATE, 0),
            deduction=won(DEDUCTION),
        ),
        _("Gains are in won, after fees, at each trade's recorded rate, so exchange gains count."),
        _("Cost is the moving average. A broker that uses first in, first out will show another figure."),
        _("A sale counts in the year that it settles, one US session later."),
        _("Accounts that HAMA does not know, dividends, Korean shares and special reliefs are not counted."),
    ]
    if sell_everything:
        assumptions.append(_("Every overseas holding is sold at its latest price and today's rate."))
    return assumptions
