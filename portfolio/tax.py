"""An estimate of one year's Korean tax on gains from overseas shares."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db.models import Min
from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, won
from market import instruments, sessions
from market.store import MarketView
from portfolio import costs
from portfolio.models import REAL_MODES, Portfolio
from portfolio.records import stored
from portfolio.records.record import ZERO
from portfolio.records.replay import Holding, Replay
from portfolio.rounding import to_won
from portfolio.valuation import snapshot

RATE = Decimal("0.22")
DEDUCTION = Decimal(2_500_000)
# Only a sale this close to New Year can settle in the next.
_LAST_DAYS = (12, 27)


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
        result = stored.replayed(each)
        tally.add_sales(result)
        if sell_everything:
            tally.add_holdings(each, view, result)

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


class _Tally:
    def __init__(self, year: int) -> None:
        self.year = year
        self.gains: dict[str, Gain] = {}
        self.costless: set[str] = set()
        self.unpriced: set[str] = set()
        self.assumed_rates: set[str] = set()

    def add_sales(self, result: Replay) -> None:
        for sale in result.sales:
            record = sale.record
            if record.currency == "KRW" or not _settles_in(self.year, record.day):
                continue
            if record.rate_assumed or any(lot.rate_assumed for lot in sale.lots):
                self.assumed_rates.add(record.symbol)
            if sale.gain is None:
                self.costless.add(record.symbol)
            else:
                self._gain(record.symbol).realised += sale.gain - sale.purchase_fees

    def add_holdings(self, portfolio: Portfolio, view: MarketView, result: Replay) -> None:
        for held in snapshot(portfolio, view).holdings:
            if held.instrument.currency == "KRW":
                continue
            if held.value is None:
                self.unpriced.add(held.symbol)
            else:
                replayed = result.holdings.get(held.symbol) or Holding()
                if any(lot.rate_assumed for lot in replayed.lots):
                    self.assumed_rates.add(held.symbol)
                fees = costs.fee(held.instrument, held.value) + replayed.fees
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
