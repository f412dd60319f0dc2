"""One year's tax on gains from overseas shares."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import SEOUL, percent, say, won
from market import instruments, sessions
from market.store import MarketView
from portfolio import costs
from portfolio.costs import SELL, Trade
from portfolio.models import REAL_MODES, Portfolio
from portfolio.records import stored
from portfolio.records.record import ZERO
from portfolio.records.replay import Holding, Replay
from portfolio.rounding import to_won
from portfolio.tax import rules, sales
from portfolio.tax.sales import TaxedSale
from portfolio.tax.settlement import settles_on
from portfolio.valuation import snapshot

RATE = rules.for_year(rules.CHECKED_THROUGH).gains_rate
DEDUCTION = rules.for_year(rules.CHECKED_THROUGH).gains_deduction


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
    sales: list[TaxedSale] = field(default_factory=list)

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
    def room(self) -> Decimal:
        """The further gain that would still be free of tax."""
        return max(self.deduction - self.realised - self.unrealised, ZERO)

    @property
    def tax(self) -> Decimal:
        return tax_on(self.realised + self.unrealised, self.year)


def tax_on(net_gain: Decimal, year: int) -> Decimal:
    law = rules.for_year(year)
    return to_won(max(net_gain - law.gains_deduction, ZERO) * law.gains_rate)


def taxed_together(portfolio: Portfolio) -> list[Portfolio]:
    """The deduction is a person's, so all real accounts count, archived ones too. Practice stands alone."""
    if portfolio.mode not in REAL_MODES:
        return [portfolio]
    return list(Portfolio.objects.filter(user_id=portfolio.user_id, mode__in=REAL_MODES).order_by("id"))


def year_of_a_sale_now(view: MarketView) -> int:
    return settles_on(sessions.upcoming("US", view.at).day).year


def estimate(
    portfolio: Portfolio, view: MarketView, year: int | None = None, *, sell_everything: bool = False
) -> Estimate:
    this_year = view.at.astimezone(SEOUL).year
    year = year or this_year
    sell_everything &= year == this_year
    accounts, tally = taxed_together(portfolio), _Tally()
    for account in accounts:
        result = sales.at_base_rates(account, view)
        tally.add_sales(sales.settled_in(year, account, result))
        if sell_everything:
            tally.add_holdings(account, view, result)

    warnings = [*tally.warnings(), *_account_warnings(accounts, year)]
    if sell_everything and year_of_a_sale_now(view) != year:
        warnings.append(_("A sale made now would settle next year, and be taxed with next year's gains."))
    if year > rules.CHECKED_THROUGH:
        warnings.append(
            say("This uses the law of {year}, which may have changed.", year=rules.CHECKED_THROUGH)
        )
    return Estimate(
        year,
        sell_everything,
        [account.name for account in accounts],
        sorted(tally.gains.values(), key=lambda stock: -abs(stock.total)),
        _assumptions(year, {sale.account for sale in tally.sales} or accounts, sell_everything),
        warnings,
        rules.for_year(year).gains_deduction,
        sorted(tally.sales, key=lambda sale: sale.record.day),
    )


def realised_in(year: int, accounts: Iterable[Portfolio], view: MarketView) -> Decimal:
    sold = (
        sale for each in accounts for sale in sales.settled_in(year, each, sales.at_base_rates(each, view))
    )
    return sum((sale.gain or ZERO for sale in sold), ZERO)


def added_by(trades: Sequence[tuple[Portfolio, Trade]], view: MarketView) -> Decimal:
    """What these trades' sales add to the tax of the year that they settle in. A loss makes it negative."""
    abroad = [
        (each, sale) for each, sale in trades if sale.side == SELL and sale.instrument.currency != "KRW"
    ]
    if not abroad:
        return ZERO
    year, gain = year_of_a_sale_now(view), ZERO
    for account, sale in abroad:
        held = sales.at_base_rates(account, view).holdings.get(sale.instrument.symbol) or Holding()
        gain += sales.gain_of(sale, sales.unsold_lots(account, held))
    before = realised_in(year, taxed_together(abroad[0][0]), view)
    return tax_on(before + gain, year) - tax_on(before, year)


def gain_as_recorded(portfolio: Portfolio, year: int, through: date) -> Decimal:
    """The net gain at the moving average and each trade's own rate, which is how the other pages count it."""
    return sum(
        (
            sale.gain - sale.purchase_fees
            for account in taxed_together(portfolio)
            for sale in stored.replayed(account).sales
            if sale.gain is not None and sale.record.currency != "KRW" and sale.record.day <= through
            if sale.record.day.year in (year - 1, year) and settles_on(sale.record.day).year == year
        ),
        ZERO,
    )


class _Tally:
    def __init__(self) -> None:
        self.gains: dict[str, Gain] = {}
        self.sales: list[TaxedSale] = []
        self.costless: set[str] = set()
        self.unpriced: set[str] = set()
        self.other_rates: set[str] = set()
        self.undated: set[str] = set()

    def add_sales(self, sold: Iterable[TaxedSale]) -> None:
        for sale in sold:
            self.sales.append(sale)
            symbol = sale.record.symbol
            if sale.from_balance:
                self.undated.add(symbol)
            elif sale.record.rate_assumed or any(lot.rate_assumed for lot in sale.lots):
                self.other_rates.add(symbol)
            if (gain := sale.gain) is None:
                self.costless.add(symbol)
            else:
                self._gain(symbol).realised += gain

    def add_holdings(self, account: Portfolio, view: MarketView, result: Replay) -> None:
        for held in snapshot(account, view).holdings:
            if held.instrument.currency == "KRW":
                continue
            if held.value is None:
                self.unpriced.add(held.symbol)
                continue
            holding = result.holdings.get(held.symbol) or Holding()
            if any(lot.stated for lot in holding.lots):
                self.undated.add(held.symbol)
            elif any(lot.rate_assumed for lot in holding.lots):
                self.other_rates.add(held.symbol)
            paid = sales.cost_of(held.quantity, sales.unsold_lots(account, holding))
            self._gain(held.symbol).unrealised += held.value - costs.fee(held.instrument, held.value) - paid

    def warnings(self) -> list[str]:
        cases = (
            (self.costless, _("Left out, because the records lack what the sold shares cost: {symbols}.")),
            (self.unpriced, _("Left out, because there is no current price: {symbols}.")),
            (
                self.undated,
                _("Only a balance gives the cost, with no day of purchase or its rate: {symbols}."),
            ),
            (
                self.other_rates,
                _("A base rate is missing, so the market's or your own stands in: {symbols}."),
            ),
        )
        return [text.format(symbols=", ".join(sorted(symbols))) for symbols, text in cases if symbols]

    def _gain(self, symbol: str) -> Gain:
        if symbol not in self.gains:
            self.gains[symbol] = Gain(symbol, instruments.get(symbol).label)
        return self.gains[symbol]


def _account_warnings(accounts: Sequence[Portfolio], year: int) -> Iterator[str]:
    for account in accounts:
        if account.at_kis and not _followed_throughout(account, year):
            yield say(
                "Sales that {name} made before it was linked are not on record, and are left out.",
                name=account.name,
            )
    if not accounts[0].is_real:
        yield _("This is a practice portfolio, so no tax is really due.")


def _followed_throughout(account: Portfolio, year: int) -> bool:
    """Whether HAMA already read the account's US side before any sale that settles in this year."""
    first = next((each for each in stored.replayed(account).records if each.currency == "USD"), None)
    return first is not None and settles_on(first.day).year < year


def _assumptions(year: int, accounts: Iterable[Portfolio], sell_everything: bool) -> list[str]:
    law = rules.for_year(year)
    methods = sorted(f"{each.name}: {each.get_cost_method_display()}" for each in accounts)
    assumptions = [
        say(
            "The tax, local tax included, is {rate} of the net gain above {deduction}, filed next May.",
            rate=percent(law.gains_rate, 0),
            deduction=won(law.gains_deduction),
        ),
        _("Gains are in won, after fees, at the base exchange rate of each trade's settlement day."),
        say(
            "Set each account to the cost method that its broker uses. Now: {methods}.",
            methods=", ".join(methods),
        ),
        _("A sale counts in the year that it settles, one US session later."),
        _("Accounts that HAMA does not know, dividends, Korean shares and special reliefs are not counted."),
    ]
    if sell_everything:
        assumptions.append(_("Every overseas holding is sold at its latest price and today's rate."))
    return assumptions
