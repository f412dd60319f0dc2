"""Random portfolios, limits and strategies, each plan checked by arithmetic of this file's own."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from accounts.models import Profile
from market import instruments, store
from portfolio import constraints, costs, universe
from portfolio.rebalance import planner
from portfolio.restrictions import checks as restrictions
from portfolio.restrictions.models import Restriction
from portfolio.valuation import Holding, Snapshot
from trading import checks, tickets

SYMBOLS = [
    *("005930.KS", "005935.KS", "000660.KS", "042700.KS", "005380.KS", "000270.KS", "105560.KS", "055550.KS"),
    *("035420.KS", "207940.KS", "015760.KS", "069500.KS", "114260.KS", "NVDA", "AAPL", "JPM", "SPY"),
]
symbols = st.sampled_from(SYMBOLS)
limits = st.sampled_from([0, 0.05, 0.1, 0.2, 0.3, 0.5])


@dataclass
class Case:
    won_in_a_part: int
    parts: dict
    cash_parts: int
    half_reserved: set
    fractional: bool
    profile: dict
    caps: dict
    never_buy: set
    never_sell: set
    target: dict


cases = st.builds(
    Case,
    won_in_a_part=st.sampled_from([30_000, 1_000_000, 500_000_000]),
    parts=st.dictionaries(symbols, st.integers(1, 40), min_size=2, max_size=14),
    cash_parts=st.sampled_from([0, 1, 10, 100]),
    half_reserved=st.sets(symbols, max_size=2),
    fractional=st.booleans(),
    profile=st.fixed_dictionaries(
        {
            "max_slots": st.sampled_from([3, 5, 7, 10]),
            "max_sector_concentration": st.sampled_from([0.15, 0.3, 1]),
            "max_same_industry_count": st.integers(1, 3),
            "risk_tolerance": st.sampled_from(Profile.RiskTolerance.values),
        }
    ),
    caps=st.dictionaries(
        st.sampled_from(
            [("stock", ""), ("stock", "005930.KS"), ("sector", "Financials"), ("industry", "semiconductors")]
        ),
        limits,
        max_size=2,
    ),
    never_buy=st.sets(symbols, max_size=3),
    never_sell=st.sets(symbols, max_size=2),
    target=st.dictionaries(symbols, st.sampled_from([0.03, 0.08, 0.125]), max_size=8),
)


def arrange(case, account, view):
    Profile.objects.filter(pk=account.user_id).update(**case.profile)
    Restriction.objects.all().delete()
    rows = [(f"{scope}_cap", target, limit) for (scope, target), limit in case.caps.items()]
    rows += [(kind, symbol, None) for kind in ("never_buy", "never_sell") for symbol in getattr(case, kind)]
    Restriction.objects.bulk_create(Restriction(None, account.user_id, *row) for row in rows)
    holdings = []
    for symbol, parts in case.parts.items():
        instrument = instruments.get(symbol)
        quantity = Decimal(1 + int(parts * case.won_in_a_part / universe.won_price(instrument, view)))
        reserved = quantity // 2 if symbol in case.half_reserved else Decimal(0)
        quantity += Decimal("0.5") if case.fractional and symbol == "AAPL" else 0
        price, rate = view.quote(symbol).price, costs.fx_rate(instrument, view)
        holdings.append(Holding(instrument, quantity, Decimal(1), Decimal(1), price, rate, reserved))
    account.cash = Decimal(case.cash_parts * case.won_in_a_part)
    account.reserved_cash = account.cash // 2 if case.half_reserved else Decimal(0)
    return Snapshot.of(account, view.at, account.cash, holdings)


def breaches(case, snapshot):
    weight, count = Counter(), Counter()
    for held in snapshot.holdings:
        for scope, name in (
            ("stock", held.symbol),
            ("sector", held.instrument.sector),
            ("industry", held.instrument.industry),
        ):
            if name:
                weight[scope, name] += held.value / snapshot.total_value
                count[scope, name] += 1
    found = {("max_slots", "")} if len(snapshot.holdings) > case.profile["max_slots"] else set()
    for (scope, name), share in weight.items():
        if share > min(case.caps.get((scope, name), 1), case.caps.get((scope, ""), 1)) + 1e-9:
            found.add((f"{scope}_cap", name))
        if scope == "sector" and share > case.profile["max_sector_concentration"] + 1e-9:
            found.add(("sector_concentration", name))
        if scope == "industry" and count[scope, name] > case.profile["max_same_industry_count"]:
            found.add(("industry_count", name))
    return found


@settings(
    max_examples=60,
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(case=cases)
def test_a_plan_is_payable_lawful_honest_and_final(account, case):
    view = store.view()
    before = arrange(case, account, view)

    plan = planner.plan(before, view, case.target)

    orders = [
        tickets.price(tickets.Ticket(t.instrument.symbol, t.side, t.quantity), view) for t in plan.trades
    ]
    received = sum(order.trade.cash_change for order in orders if not order.is_purchase)
    assert sum(order.max_cost for order in orders) <= account.free_cash + received
    for trade in plan.trades:
        symbol, held = trade.instrument.symbol, before.holding(trade.instrument.symbol)
        assert symbol not in (case.never_buy if trade.side == "BUY" else case.never_sell)
        assert trade.side == "BUY" or trade.quantity <= held.quantity - held.reserved
        assert trade.value >= before.total_value * Decimal("0.0199") or trade.side == "SELL"
    checks.verify(before, orders, view)
    restrictions.enforce(before, plan.after)

    left = constraints.violations(plan.after, view)
    assert {(violation["type"], violation["target"]) for violation in left} == breaches(case, plan.after)
    assert len(plan.conflicts) == len(left)

    # Where one share is a tenth of the portfolio, rounding can leave a second plan something to do.
    if case.won_in_a_part >= 1_000_000:
        account.cash = plan.after.cash
        assert planner.plan(plan.after, view, case.target).trades == []
