"""The stocks that a word stands for: a sector, an industry or one of a few themes."""

from dataclasses import dataclass
from functools import cache

from foundation.errors import Refusal
from foundation.words import in_korean, say
from market import sectors
from market.bundled import bundled_table
from market.models import Instrument
from market.names import normalise

THEME_ENDINGS = ("", "주", "관련주", "테마", "테마주", "stocks")


@dataclass(frozen=True)
class Group:
    code: str
    label: str
    # What a headline or an investor calls it.
    words: tuple[str, ...]
    sector: str | None = None
    industries: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()

    @property
    def is_theme(self) -> bool:
        return bool(self.codes)

    def holds(self, stock: Instrument) -> bool:
        return stock.sector == self.sector or stock.industry in self.industries or stock.code in self.codes


def find(word: str) -> Group | None:
    if theme := theme_words().get(normalise(word)):
        industries, codes = (
            tuple(filter(None, theme[column].split("|"))) for column in ("industries", "symbols")
        )
        label = theme["name" if in_korean() else "name_en"]
        return Group(theme["code"], label, (theme["name"], theme["name_en"]), None, industries, codes)
    match sectors.find_group(word):
        case ("sector", code):
            return Group(code, sectors.sector_label(code), (sectors.SECTORS[code]["name"], code), sector=code)
        case ("industry", code):
            row = sectors.INDUSTRIES[code]
            words = (*row["name"].split("·"), row["name_en"])
            return Group(code, sectors.industry_label(code), words, industries=(code,))
    return None


def get(word: str) -> Group:
    if group := find(word):
        return group
    raise Refusal("unknown_sector", say("I know no sector, industry or theme called {name}.", name=word))


@cache
def theme_words() -> dict[str, dict[str, str]]:
    """Every normalised word for a theme, with its row."""
    return {
        normalise(word + ending): row
        for row in bundled_table("themes.csv")
        for word in filter(None, (row["code"], row["name"], row["name_en"], *row["words"].split("|")))
        for ending in THEME_ENDINGS
    }
