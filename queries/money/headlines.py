"""The one headline that goes beside a holding's move, on Home and in a notice."""

from collections.abc import Mapping

from market import news
from market.store import MarketView

# A story that takes no side is worth the place only if this many outlets carried it.
WIDELY_CARRIED = 3


def beside(moves: Mapping[str, news.Move], view: MarketView) -> dict[str, news.Story]:
    """A reader takes it for the reason, so none is better than one that points the other way."""
    chosen = {}
    for symbol, stories in news.explaining(view, moves).items():
        if story := next((each for each in stories if _fits(each, moves[symbol].sign)), None):
            chosen[symbol] = story
    return chosen


def _fits(story: news.Story, sign: int) -> bool:
    if story.explains:
        return True
    if story.tone:
        return story.tone == sign
    return story.kind == "earnings" or story.copies >= WIDELY_CARRIED
