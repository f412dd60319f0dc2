"""How much each holding swings, and how closely it moves with the others."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from django.utils.translation import gettext as _

from foundation.words import number, percent, say
from portfolio.risk.measures import TRADING_DAYS
from portfolio.risk.returns import History
from queries import cells
from queries.money.scope import Scope, names_of, selection_label
from queries.results import Column, Result, Row, Table

NAMED = 3


def answer(scope: Scope, symbols: Sequence[str], focus: str) -> Result:
    held = {each.symbol: each for each in scope.whole.holdings if each.weight}
    history = History.of(scope.view, list(held))
    weights = history.vector({symbol: each.weight or 0 for symbol, each in held.items()})
    chosen = [n for n, symbol in enumerate(history.symbols) if symbol in symbols]
    chosen = chosen if len(chosen) > 1 else list(range(len(weights)))
    rows = []
    for n in chosen:
        own = history.returns[:, n]
        rest = history.returns @ weights - own * weights[n]
        rows.append(
            cells.about(held[history.symbols[n]].instrument)
            | {
                "weight": float(weights[n]),
                "volatility": float(own.std(ddof=1) * np.sqrt(TRADING_DAYS)),
                "correlation": float(np.corrcoef(own, rest)[0, 1]) if len(weights) > 1 else None,
            }
        )
    result = Result(
        title=_("Risk"),
        understood=scope.understood(selection_label(symbols, None), _("How your holdings move")),
        sentence=_("There is too little price history to measure the risk."),
        columns={
            "weight": Column(_("Weight"), "percent"),
            "volatility": Column(_("Volatility, a year"), "percent"),
            "correlation": Column(_("Correlation with the rest"), "number", places=2),
        },
        sources=scope.sources(held),
        subject=scope.subject,
    )
    if unmeasured := [each.instrument for each in scope.whole.holdings if each.symbol not in history.symbols]:
        result.gaps.append(
            say("{names} is left out, for want of prices in that period.", names=names_of(unmeasured))
        )
    if not rows:
        return result
    if focus == "swings" or len(rows) == 1:
        result.rows = sorted(rows, key=lambda row: -row["volatility"])
        most, least = (_swings(some) for some in (result.rows[:NAMED], result.rows[-1:]))
        result.sentence = say(
            "Swinging most in a year: {most}. The calmest is {least}.", most=most, least=least
        )
    else:
        result.rows = sorted(rows, key=lambda row: row["correlation"])
        result.sentence = " ".join(_overlap(rows, history.returns[:, chosen]))
        result.notes.append(
            _("A correlation of 1 is moving as one, and 0 is no link. I cannot see inside a fund.")
        )
    result.blocks = [Table(["weight", "volatility", "correlation"])]
    result.notes.append(
        say("From {days} daily returns in won, at Seoul's closes.", days=len(history.returns))
    )
    return result


def _swings(rows: Sequence[Row]) -> str:
    return ", ".join(f"{row['name']} {percent(row['volatility'])}" for row in rows)


def _overlap(rows: Sequence[Row], returns: np.ndarray) -> Iterator[str]:
    alike = np.corrcoef(returns.T)
    pairs = sorted(combinations(range(len(rows)), 2), key=lambda pair: -alike[pair])[:NAMED]
    named = (f"{rows[a]['name']} · {rows[b]['name']} {number(alike[a, b], 2)}" for a, b in pairs)
    yield say("Moving most alike, by correlation: {pairs}.", pairs=", ".join(named))
    apart = min(rows, key=lambda row: row["correlation"])
    yield say(
        "{name} moves least with the rest, at {figure}.",
        name=apart["name"],
        figure=number(apart["correlation"], 2),
    )
