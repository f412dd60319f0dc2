"""Target weights, from PyPortfolioOpt.

Ceilings on weight are linear, so the solver holds them exactly. Ceilings on the number of names are not:
it solves once without them, keeps the heaviest names that fit, and solves again among those.
"""

from dataclasses import dataclass

import cvxpy as cp
import numpy as np
import pandas as pd
from pypfopt import CovarianceShrinkage, EfficientFrontier, objective_functions

from portfolio.limits import Rule, room_for
from portfolio.rebalance.shares import MIN_DRIFT
from portfolio.risk.measures import TRADING_DAYS

# Tracking error alone would let a calm bond fund sit anywhere, so plain distance from the target counts too.
TRACKING_AVERSION = 2.0
DISTANCE_AVERSION = 1.0
_SOLVER_NOISE = 1e-6


def shrunk_covariance(returns: np.ndarray) -> np.ndarray:
    """Annual, by Ledoit-Wolf. Only correlations are shrunk, so a bond keeps its own small variance."""
    deviations = returns.std(axis=0, ddof=1)
    standardised = pd.DataFrame(returns / deviations)
    correlations = CovarianceShrinkage(standardised, returns_data=True, frequency=1).ledoit_wolf()
    return correlations.to_numpy() * np.outer(deviations, deviations) * TRADING_DAYS


@dataclass(frozen=True)
class Goal:
    """Maximise `reward·w − ½ wᵀ·penalty·w`."""

    reward: np.ndarray
    penalty: np.ndarray

    @classmethod
    def utility(cls, excess_returns: np.ndarray, covariance: np.ndarray, risk_aversion: float) -> "Goal":
        return cls(excess_returns, risk_aversion * covariance)

    @classmethod
    def tracking(cls, target: np.ndarray, covariance: np.ndarray) -> "Goal":
        penalty = TRACKING_AVERSION * covariance + DISTANCE_AVERSION * np.eye(len(target))
        return cls(penalty @ target, penalty)


@dataclass(frozen=True)
class GainsTax:
    """`gain` is what selling one unit of each weight would realise. Up to `room` of it is free of tax."""

    gain: np.ndarray
    room: float
    rate: float

    def on(self, sold: np.ndarray) -> float:
        return self.rate * max(float(self.gain @ sold) - self.room, 0)


@dataclass(frozen=True)
class Problem:
    """Arrays run along `symbols`. What the weights leave of 1 is cash."""

    symbols: list[str]
    goal: Goal
    current: np.ndarray
    floor: np.ndarray
    ceiling: np.ndarray
    buy_cost: np.ndarray
    sell_cost: np.ndarray
    # Each is a mask over the symbols, and the most that they may weigh together.
    budgets: list[tuple[np.ndarray, float]]
    rules: list[Rule]
    # The symbols that get a slot before any other does.
    favoured: np.ndarray
    tax: GainsTax | None = None
    # What selling costs besides, once a holding is under half of what it is now.
    deep_sale_cost: float = 0

    def gain(self, weights: np.ndarray) -> float:
        """How much better `weights` are than today's, after the cost of getting there."""
        change = weights - self.current
        cost = self.buy_cost @ change.clip(min=0) - self.sell_cost @ change.clip(max=0)
        cost += self.deep_sale_cost * (self.current / 2 - weights).clip(min=0).sum()
        cost += self.tax.on(-change.clip(max=0)) if self.tax else 0
        return self._merit(weights) - self._merit(self.current) - float(cost)

    def _merit(self, weights: np.ndarray) -> float:
        return float(self.goal.reward @ weights - weights @ self.goal.penalty @ weights / 2)


def optimise(problem: Problem) -> np.ndarray:
    relaxed = solve(problem, np.arange(len(problem.symbols)))
    chosen = _heaviest_that_fit(problem, relaxed)
    weights = solve(problem, chosen)
    # A new name too small to order would strand its share in cash.
    slivers = (problem.current[chosen] == 0) & (weights[chosen] < MIN_DRIFT)
    return solve(problem, chosen[~slivers]) if slivers.any() else weights


def _heaviest_that_fit(problem: Problem, weights: np.ndarray) -> np.ndarray:
    counts = [rule for rule in problem.rules if rule.counts]
    chosen = {problem.symbols[at]: 1.0 for at in np.flatnonzero(problem.floor > 0)}
    for at in np.lexsort((-weights.round(6), ~problem.favoured)):
        if weights[at] > 0 and room_for(problem.symbols[at], counts, chosen):
            chosen[problem.symbols[at]] = 1.0
    return np.flatnonzero([symbol in chosen for symbol in problem.symbols])


def solve(problem: Problem, among: np.ndarray) -> np.ndarray:
    """The best weights with nothing outside `among`, and no regard to the number of names."""
    weights = np.zeros(len(problem.symbols))
    if not len(among):
        return weights
    floor, ceiling, current = problem.floor[among], problem.ceiling[among], problem.current[among]
    reward, penalty = problem.goal.reward[among], problem.goal.penalty[np.ix_(among, among)]
    membership, most = _ceilings(problem, among)

    frontier = EfficientFrontier(
        reward, penalty, weight_bounds=list(zip(floor, ceiling, strict=True)), solver="CLARABEL"
    )
    frontier.add_constraint(lambda w: membership @ w <= most)
    frontier.add_objective(
        lambda w: (
            problem.buy_cost[among] @ cp.pos(w - current) + problem.sell_cost[among] @ cp.neg(w - current)
        )
    )
    frontier.add_objective(lambda w: problem.deep_sale_cost * cp.sum(cp.pos(current / 2 - w)))
    if tax := problem.tax:
        frontier.add_objective(lambda w: tax.rate * cp.pos(tax.gain[among] @ cp.neg(w - current) - tax.room))
    frontier.convex_objective(
        objective_functions.quadratic_utility,
        weights_sum_to_one=False,
        expected_returns=reward,
        cov_matrix=penalty,
        risk_aversion=1,
    )
    weights[among] = np.where(frontier.weights < _SOLVER_NOISE, 0, frontier.weights).clip(floor, ceiling)
    return weights


def _ceilings(problem: Problem, among: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each budget and each rule on weight as rows of `membership · w ≤ most`."""
    symbols = np.array(problem.symbols)[among]
    rows = [(mask[among], most) for mask, most in problem.budgets]
    rows += [(np.isin(symbols, rule.members), rule.aim) for rule in problem.rules if not rule.counts]
    membership, most = np.array([row for row, _ in rows], float), np.array([most for _, most in rows])
    # What may not be sold can stand over a ceiling by itself. Then the plan gets as near as it can.
    return membership, np.maximum(most, membership @ problem.floor[among] + _SOLVER_NOISE)
