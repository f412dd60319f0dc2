"""A second look for "stop trading", in wording that `stop_words` lacks. It can only stop, or offer to.

It learns from `stop_examples/`, and from the question reader's examples as what is no stop.
"""

from functools import cache
from pathlib import Path

from agents.understanding.asking import classifier
from agents.understanding.asking.classifier import Classifier, Example

EXAMPLES = Path(__file__).with_name("stop_examples")
# From the first, trading is stopped. From the second, the answer has a button that stops it.
# The third is enough for the button where nothing else was read.
SURE, POSSIBLE, FAINT = 0.97, 0.4, 0.1
# The topics whose wording is nearest to a stop's are taken whole, and of the others one line in this many.
_NEAREST = ("smalltalk", "orders", "help")
_SAMPLE = 8


def chance(text: str) -> float:
    return _fitted().chances(text)["stop"]


def examples() -> list[Example]:
    own = [
        (path.stem, line)
        for path in sorted(EXAMPLES.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]
    return own + [
        ("other", line)
        for place, (topic, line) in enumerate(classifier.examples())
        if topic in _NEAREST or (topic != "command" and place % _SAMPLE == 0)
    ]


@cache
def _fitted() -> Classifier:
    return classifier.fit(examples())
