"""What would change a verdict: how far each part would have to move, if the others stood still."""

from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from agents.research import verdict
from agents.research.consensus import WORKER_OF_PART
from agents.research.labels import PARTS
from agents.research.models import Recommendation, Report
from foundation.words import money, say

STEPS = 200


class Turn(NamedTuple):
    part: str
    # The part's score then and at the turn, from -1 to 1.
    score: float
    needed: float
    recommendation: str


def turns(scores: dict[str, float | None], *, direction: int) -> list[Turn]:
    """For each part that could do it alone, the nearest score in that direction with another verdict."""
    found, given = [], verdict.decide(scores)
    for part, score in scores.items():
        if score is None or given is None:
            continue
        for step in range(1, STEPS + 1):
            needed = score + (direction - score) * step / STEPS
            decided = verdict.decide(scores | {part: needed})
            if decided and decided.recommendation != given.recommendation:
                found.append(Turn(part, score, needed, decided.recommendation))
                break
    return sorted(found, key=lambda turn: abs(turn.needed - turn.score))


def thresholds(report: Report) -> str:
    figures = {"score": report.buy_score, "buy": verdict.WORTH_CONSIDERING, "sell": verdict.SELL_AT_MOST}
    return {
        "BUY": say(
            "The score is {score}. Below {buy} it is no longer a buy, and at {sell} it is a sell.", **figures
        ),
        "HOLD": say("The score is {score}. At {buy} it becomes a buy, and at {sell} a sell.", **figures),
        "SELL": say(
            "The score is {score}. Above {sell} it is no longer a sell, and at {buy} it is a buy.", **figures
        ),
    }[report.recommendation]


def conditions(report: Report) -> list[tuple[str, str]]:
    """The nearest two turns each way: what the scores would have to do, and what would move them."""
    scores = {
        part: report.findings[worker]["score"] if worker in report.findings else None
        for part, worker in WORKER_OF_PART.items()
    }
    nearest = [turn for direction in (-1, 1) for turn in turns(scores, direction=direction)[:2]]
    alone = _("No one part could change it alone. Several would have to turn together.")
    return [(_condition(turn), _what_moves(turn, report)) for turn in nearest] or [(alone, "")]


def _condition(turn: Turn) -> str:
    now, needed = verdict.out_of_ten(turn.score), verdict.out_of_ten(turn.needed)
    values = {"part": PARTS[turn.part], "verdict": Recommendation(turn.recommendation).label}
    if now == needed:
        if turn.needed < turn.score:
            return say("{verdict}, if “{part}” weakens even slightly", **values)
        return say("{verdict}, if “{part}” improves even slightly", **values)
    return say("{verdict}, if “{part}” goes from {now} to about {needed}", now=now, needed=needed, **values)


def _what_moves(turn: Turn, report: Report) -> str:
    falls = turn.needed < turn.score
    if turn.part == "technical":
        return _of_the_chart(report, falls)
    worse, better = {
        "trading_flow": (
            _("Foreigners and institutions buying less, or selling, would lower it."),
            _("Foreigners and institutions selling less, or buying, would raise it."),
        ),
        "information": (
            _("Bad news, or two weeks with less good news, would lower it."),
            _("Good news, or two weeks with less bad news, would raise it."),
        ),
        "fundamental": (
            _("Weaker operating income, or a higher price against its sector, would lower it."),
            _("Stronger operating income, or a lower price against its sector, would raise it."),
        ),
    }[turn.part]
    return worse if falls else better


def _of_the_chart(report: Report, falls: bool) -> str:
    averages = report.findings["technical"]["details"]["moving_average_analysis"]
    lines = {int(name[2:]): Decimal(str(line)) for name, line in averages.items() if name != "cross"}
    ahead = [days for days, line in lines.items() if (line < report.price) == falls]
    if not ahead and falls:
        return _("A further fall, with fading momentum, would lower it.")
    if not ahead:
        return _("A further rise, with improving momentum, would raise it.")
    days = min(ahead, key=lambda days: abs(lines[days] - report.price))
    values = {"days": days, "price": money(lines[days], report.consensus["currency"])}
    if falls:
        return say("The first sign would be a fall under its {days}-day average, {price}.", **values)
    return say("The first sign would be a rise over its {days}-day average, {price}.", **values)
