"""What stocks are likely to pay over the next twelve months, a share and to an account."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from foundation.words import say
from market.models import Instrument
from market.store import USD_KRW, MarketView
from portfolio import withholding
from portfolio.models import Portfolio
from portfolio.rounding import to_won
from queries import cells, dividend_schedule
from queries.dividend_schedule import Payment
from queries.money.scope import names_of, ratio, total
from queries.periods import dated
from queries.results import Column, Row


@dataclass(frozen=True)
class Outlook:
    stock: Instrument
    paid: list[Payment]
    coming: list[Payment]
    price: Decimal | None
    # Won for one unit of the stock's currency.
    rate: Decimal | None
    # A year's dividend from the published yield, for a stock with no payments on record.
    from_yield: Decimal | None

    @property
    def per_share(self) -> Decimal | None:
        return total(each.per_share for each in self.coming) if self.coming else self.from_yield

    @property
    def dividend_yield(self) -> float | None:
        return ratio(self.per_share, self.price)

    def income(self, quantity: Decimal, account: Portfolio | None, per_share: Decimal | None = None) -> Row:
        """In won, before and after the tax kept back: a year's, or that of one payment."""
        per_share = self.per_share if per_share is None else per_share
        if per_share is None or self.rate is None:
            return {"gross": None, "tax": None, "net": None}
        gross = to_won(quantity * per_share * self.rate)
        tax = to_won(gross * withholding.rate(account, self.stock))
        return {"gross": gross, "tax": tax, "net": gross - tax}

    def row(self) -> Row:
        dated_next = self.coming[0] if self.coming and not self.coming[0].overdue else None
        return cells.about(self.stock) | {
            "per_share": self.per_share,
            "dividend_yield": self.dividend_yield,
            "payments_a_year": len(self.coming) or None,
            "last_ex_date": self.paid[-1].ex_date if self.paid else None,
            "ex_date": dated_next.ex_date if dated_next else None,
            "last_day_to_buy": dated_next.last_day_to_buy if dated_next else None,
        }


def of(stocks: Iterable[Instrument], view: MarketView) -> dict[str, Outlook]:
    listed = {stock.symbol: stock for stock in stocks}
    paid, valuations = dividend_schedule.past(listed.values(), view), view.valuations(listed)
    prices = {symbol: quote.price for symbol, quote in view.quotes([*listed, USD_KRW]).items()}
    outlooks = {}
    for symbol, stock in listed.items():
        valuation, from_yield = valuations.get(symbol), None
        if not paid[symbol] and valuation and valuation.dividend_yield_pct and symbol in prices:
            then = view.prices([symbol])[symbol].finished.through(valuation.date)
            from_yield = (
                round(Decimal(then.close[-1] * valuation.dividend_yield_pct / 100), 2) if then else None
            )
        coming = sorted(dividend_schedule.projected(paid[symbol], view), key=lambda each: each.ex_date)
        rate = Decimal(1) if stock.currency == "KRW" else prices.get(USD_KRW)
        outlooks[symbol] = Outlook(stock, paid[symbol], coming, prices.get(symbol), rate, from_yield)
    return outlooks


def next_date(outlook: Outlook, view: MarketView) -> str:
    payment, name, today = outlook.coming[0], outlook.stock.label, view.at.date()
    if payment.overdue:
        return say("By last year's dates, {name} is due to go ex-dividend any day now.", name=name)
    return say(
        "Going by last year, {name} next goes ex-dividend around {ex_date}, so buy by {last_day} to get it.",
        name=name,
        ex_date=dated(payment.ex_date, today),
        last_day=dated(payment.last_day_to_buy, today),
    )


def gaps(outlooks: Iterable[Outlook]) -> Iterator[str]:
    undated = [each for each in outlooks if not each.coming or each.rate is None]
    if unknown := [each.stock for each in undated if each.from_yield is None or each.rate is None]:
        yield say(
            "I have no recent dividend on record for {names}. They may pay none, or my data may lack it.",
            names=names_of(unknown),
        )
    if estimated := [each.stock for each in undated if each.from_yield is not None]:
        yield say("For {names} I know only the published yield, and no dates.", names=names_of(estimated))


def caveat() -> str:
    return _("Coming dates and sums repeat last year's. They are not announced: check the company's notice.")


def columns() -> dict[str, Column]:
    return {
        "per_share": Column(_("Dividend a share"), "money"),
        "dividend_yield": Column(_("Dividend yield"), "percent", places=2),
        "payments_a_year": Column(_("Payments a year"), "number"),
        "last_ex_date": Column(_("Last ex-dividend day"), "date"),
        "ex_date": Column(_("Likely ex-dividend day"), "date"),
        "last_day_to_buy": Column(_("Likely last day to buy"), "date"),
        "quantity": Column(_("Quantity"), "shares"),
        "gross": Column(_("Dividends before tax"), "won"),
        "tax": Column(_("Tax on dividends"), "won"),
        "net": Column(_("Dividends after tax"), "won"),
        "monthly": Column(_("Monthly average"), "won"),
        "received": Column(_("Received in the last year"), "won"),
        "needed": Column(_("Sum needed"), "short_won"),
    }
