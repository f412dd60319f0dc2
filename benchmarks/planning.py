"""A rebalance plan against one bare solve of the same problem, and the memory that 300 holdings take."""

import json
import resource
import sys
from decimal import Decimal

import numpy as np

from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import median_ms, report

INVENTED = 400
DAYS = 500


def main() -> int:
    with running(arguments(__doc__).parse_args().data) as product:
        product.stop()
        figures = json.loads(product.evaluate("benchmarks.planning.measure"))
    met = []
    for held, size in figures["sizes"].items():
        label = f"{held} holdings, {size['candidates']} candidates"
        allowed = round(3 * size["solve"] + 500) if held == "30" else None
        report(f"{label}: one bare solve", size["solve"], "ms")
        met.append(report(f"{label}: the whole plan", size["plan"], "ms", at_most=allowed))
    met.append(report("peak memory of the planning process", figures["megabytes"], "MB", at_most=1000))
    return 0 if all(met) else 1


def measure() -> str:
    """Runs inside the product, on its database."""
    symbols = _invent_stocks()
    sizes = {held: _time_a_plan(symbols[-held:]) for held in (30, 300)}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return json.dumps({"sizes": sizes, "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10)})


def _invent_stocks() -> list[str]:
    """No market at hand has enough stocks, so some are made of KOSPI's moves and seeded noise."""
    from market import instruments, series, store
    from market.bars import Bars
    from market.models import Instrument
    from market.sectors import INDUSTRIES

    kospi, random, industries = (
        store.view().bars("^KS11", running=True)[-DAYS:],
        np.random.default_rng(7),
        list(INDUSTRIES.values()),
    )
    invented = []
    for number in range(INVENTED):
        code, industry = f"9{number:04}0", industries[number % len(industries)]
        invented.append(
            Instrument(
                symbol=f"{code}.KS",
                code=code,
                name=f"Invented {number}",
                market="KOSPI",
                currency="KRW",
                sector=industry["sector"],
                industry=industry["code"],
            )
        )
        moves = (kospi.close / kospi.close[0]) ** random.uniform(0.5, 1.5)
        closes = (50_000 * moves * np.exp(random.normal(0, 0.015, DAYS).cumsum())).round(-2)
        series.save(f"{code}.KS", Bars.of(kospi.dates, *[closes] * 5), "simulated")
    Instrument.objects.bulk_create(invented, ignore_conflicts=True)
    instruments.forget()
    return [instrument.symbol for instrument in invented]


def _time_a_plan(symbols: list[str]) -> dict[str, float]:
    from hama.signup import sign_up
    from market import store
    from portfolio import constraints, ledger, portfolios, valuation
    from portfolio.rebalance import optimiser, planner

    user = sign_up(f"holder{len(symbols)}", None)
    portfolio = portfolios.active(user)
    ledger.book(portfolio, [ledger.Posting("transfer_in", each, each, Decimal(500)) for each in symbols])

    def plan() -> None:
        view = store.view()
        if not planner.plan(valuation.snapshot(portfolio, view), view).trades:
            raise RuntimeError("The plan has no orders, so timing it would show nothing.")

    view = store.view()
    limits = constraints.limits_for(user.profile, view)
    snapshot, aversion = valuation.snapshot(portfolio, view), planner.RISK_AVERSION["moderate"]
    problem = planner.set_up(snapshot, view, limits, None, aversion).problem
    everything = np.arange(len(problem.symbols))
    return {
        "candidates": len(problem.symbols) - len(symbols),
        "solve": median_ms(lambda: optimiser.solve(problem, everything), times=5, warm_up=1),
        "plan": median_ms(plan, times=5, warm_up=1),
    }
