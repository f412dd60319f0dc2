"""The patterns by which clauses are recognised."""

import re

Cue = re.Pattern[str]

# Ends a Korean word.
END = "(?![가-힣])"


def words(text: str) -> list[str]:
    return text.split()


def cue(korean: str = "", english: str = "") -> Cue:
    """Spaces in the Korean are optional, as they are when people type. The English matches whole words.

    Both see lower-case text with <STOCK>, <SHARES>, <MONEY>, <PERCENT>, <NUMBER> and <DAY> in place of what
    was named. No pattern may repeat without a bound, which keeps reading linear.
    """
    either = [korean.replace(" ", " ?"), english and rf"(?<![a-z])(?:{english})(?![a-z])"]
    return re.compile("|".join(filter(None, either)), re.ASCII)
