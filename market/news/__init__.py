"""Which stories are about a company, for research, the queries and the briefing alike."""

from market.news.stories import Move, Story, about, explaining, matching
from market.news.subjects import is_about
from market.news.titles import addresses_a_model, tidy
from market.news.tones import is_grave, price_direction, tone

__all__ = [
    "Move",
    "Story",
    "about",
    "addresses_a_model",
    "explaining",
    "is_about",
    "is_grave",
    "matching",
    "price_direction",
    "tidy",
    "tone",
]
