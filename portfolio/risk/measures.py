"""Risk figures from simple daily returns. Losses are positive fractions."""

import numpy as np

TRADING_DAYS = 252
CONFIDENCE = 0.95


def herfindahl(weights: np.ndarray) -> float:
    """The sum of squared weights: 1 for everything in one name, 1/n for n equal ones."""
    return float(weights @ weights)


def volatility(returns: np.ndarray) -> float:
    """Annualised."""
    return float(returns.std(ddof=1) * np.sqrt(TRADING_DAYS))


def value_at_risk(returns: np.ndarray) -> float:
    """The one-day loss that one day in twenty exceeded."""
    return -float(np.quantile(returns, 1 - CONFIDENCE)) + 0.0


def expected_shortfall(returns: np.ndarray) -> float:
    """The mean loss on those days."""
    tail = int((len(returns) - 1) * (1 - CONFIDENCE)) + 1
    return -float(np.sort(returns)[:tail].mean()) + 0.0


def max_drawdown(returns: np.ndarray) -> float:
    """The deepest fall from an earlier peak, the starting value included."""
    path = np.cumprod(np.append(1.0, 1 + returns))
    return float((1 - path / np.maximum.accumulate(path)).max())


def beta(returns: np.ndarray, market: np.ndarray) -> float:
    swings = market - market.mean()
    return float(returns @ swings / (swings @ swings))


def risk_shares(returns: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each column's part of the portfolio's variance. They sum to 1, and a hedge's is negative."""
    parts = weights * ((returns - returns.mean(axis=0)).T @ (returns @ weights))
    return parts / parts.sum()


def closest_pairs(returns: np.ndarray, count: int) -> list[tuple[int, int, float]]:
    """The columns that move together most, with their correlation."""
    if returns.shape[1] < 2:
        return []
    rows, columns = np.triu_indices(returns.shape[1], k=1)
    values = np.corrcoef(returns, rowvar=False)[rows, columns]
    return [(int(rows[at]), int(columns[at]), float(values[at])) for at in np.argsort(-values)[:count]]
