"""One of a model's sentences, as the checks read it."""

import re
from dataclasses import dataclass
from functools import cached_property

from llm.facts import Fact
from llm.references import Reference
from llm.sheet import Sheet

_SUPPOSES = re.compile(
    r"수[도는]? 있|[가-힣](?<!반)면[\s,]|겠|[을할일]지|까요|예상|전망|가능성|위험|"
    r"\b(?:if|whether|when|may|might|could|can|would|will|expect\w*|forecasts?|risks?|tends?)\b",
    re.I,
)
UNKNOWN = re.compile(r"없|못|어려|모르|아니|\b(?:no|none|nothing|cannot|unknown)\b|can't|don't", re.I)


@dataclass
class Sentence:
    # With MARK in place of each reference.
    own: str
    references: list[Reference]
    # What it points at, and what it lists.
    cited: list[Fact]
    sheet: Sheet

    @cached_property
    def figures(self) -> list[Reference]:
        return [each for each in self.references if not each.fact.is_quotation]

    @cached_property
    def headlines(self) -> list[Fact]:
        return [fact for fact in self.cited if fact.kind == "headline"]

    @cached_property
    def supposes(self) -> bool:
        """It speaks of what may be, not of what was."""
        return bool(_SUPPOSES.search(self.own))
