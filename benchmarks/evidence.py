"""How the buy score and the four strategies would have done from 2023 to 2025. Prints Markdown tables."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import pandas as pd

from benchmarks.harness.product import arguments, running

START, END = date(2023, 1, 1), date(2025, 12, 31)


def main() -> int:
    options = arguments(__doc__).parse_args()
    with running(options.data, at="2026-01-30T16:00:00+09:00") as product:
        product.stop()
        print(product.evaluate("benchmarks.evidence.buy_score"))
        print(product.evaluate("benchmarks.evidence.strategies"))
    return 0


def buy_score() -> str:
    from agents.score.record import SCORE_BANDS
    from agents.score.samples import Sample

    calls = pd.DataFrame(_calls())
    lines = [f"{calls.symbol.nunique()} stocks, {calls.month.nunique()} months, {len(calls):,} scores", ""]
    lines += [
        "| Buy score | Scores | 5 days | 20 days | 60 days | 60 days, over the index |",
        "|---" * 6 + "|",
    ]
    for name, band in SCORE_BANDS.items():
        chosen = calls[calls.score.isin(band)]
        means = [f"{chosen[column].mean():+.2%}" for column in (5, 20, 60, "excess")]
        lines.append(f"| {name} | {len(chosen):,} | {' | '.join(means)} |")
    correlations = []
    for horizon in (5, 20, 60):
        # Within one market and one month, so that a rising market earns the score nothing.
        within = (
            calls.groupby(["month", "currency"])[["score", horizon]].corr("spearman").xs("score", level=2)
        )
        monthly = Sample.of(within[horizon].groupby("month").mean().dropna())
        correlations.append(f"{monthly.mean:+.3f} ± {monthly.margin:.3f}")
    lines.append(f"| Rank correlation | | {' | '.join(correlations)} | |")
    parts = calls.parts.explode().value_counts() / len(calls)
    return "\n".join(
        [
            *lines,
            "",
            "Share of scores that had each part: " + ", ".join(f"{p} {s:.0%}" for p, s in parts.items()),
        ]
    )


def _calls() -> Iterator[dict[Any, Any]]:
    from agents.research import scoring
    from agents.score import replay, returns
    from market import instruments, store

    present = store.view()
    stocks = [instrument for instrument in instruments.with_prices() if instrument.type == "stock"]
    for at in replay.planning_times(START, END):
        then = present.as_of(at)
        for stock in stocks:
            if verdict := scoring.score(then, stock.symbol):
                day, index = returns.trading_day(stock, at), returns.index_of(stock)
                ends = {horizon: returns.horizon_end(stock, day, horizon).day for horizon in (5, 20, 60)}
                price = then.quote(stock.symbol).price
                later = {
                    horizon: returns.since(present, stock.symbol, price, day, end)
                    for horizon, end in ends.items()
                }
                market = returns.since(present, index, then.quote(index).price, day, ends[60])
                yield {
                    "month": at,
                    "symbol": stock.symbol,
                    "currency": stock.currency,
                    "score": verdict.buy_score,
                    "parts": [name for name, part in verdict.parts.items() if part is not None],
                    "excess": None if later[60] is None or market is None else later[60] - market,
                    **later,
                }


def strategies() -> str:
    from accounts.models import User
    from agents.score import replay
    from portfolio.strategy.plans import TYPE_LABELS

    def cells(figures: dict[str, float]) -> str:
        return " | ".join(f"{figures[name]:+.1%}" for name in ("return", "annual_return", "max_drawdown"))

    lines = [
        "| Strategy | Return | A year | Worst drawdown | Turnover a year | Months skipped |",
        "|---" * 6 + "|",
    ]
    for kind in TYPE_LABELS:
        summary = replay.run(User.objects.earliest("pk"), kind, START, END).summary()
        turnover, skipped = summary["turnover"], len(summary["skipped"])
        lines.append(f"| {kind} | {cells(summary['portfolio'])} | {turnover:.0%} | {skipped} |")
    return "\n".join([*lines, f"| KOSPI | {cells(summary['kospi'])} | | |"])
