"""All that a writer was given: the facts that it may point at, and the question that it answers."""

import re
from collections.abc import Iterable
from functools import cached_property

from llm.facts import Fact
from llm.grounding import terms_in


class Sheet:
    def __init__(
        self,
        facts: Iterable[Fact],
        *,
        question: str = "",
        setting: str = "",
        today: str = "",
        home: str = "",
        other_names: Iterable[str] = (),
    ) -> None:
        """`setting` is code's text whose dates and periods may be repeated. `home` is the subject of the
        whole text, which need not open every sentence. `other_names` are further subjects that it may name.
        """
        self.facts = {fact.id: fact for fact in facts}
        self.question, self.setting, self.today, self.home = question, setting, today, home
        self.other_names = set(other_names)
        self.subjects = {fact.subject for fact in self.facts.values()} | {home, *self.other_names}
        self.subjects.discard("")

    def series_of(self, fact: Fact) -> list[float]:
        if not fact.series:
            return []
        peers = (each for each in self.facts.values() if each.series == fact.series)
        return [float(each.value) for each in peers if each.value is not None]

    def subjects_in(self, text: str) -> list[str]:
        return self._any_subject.findall(text) if self.subjects else []

    def without_names(self, text: str) -> str:
        """The digits of a name, such as KODEX 200, are no figure."""
        names = {*self.subjects, *(name for fact in self.facts.values() for name in fact.about)}
        for name in sorted(names, key=len, reverse=True):
            if re.search(r"\d", name) and re.search(r"[^\W\d]{2}", name):
                text = re.sub(rf"(?<!\d){re.escape(name)}(?![\d%]|[,.]\d)", "_" * len(name), text)
        return text

    @cached_property
    def every_term(self) -> set[tuple[str, object]]:
        """The dates and periods of all the facts."""
        texts = {text for fact in self.facts.values() for text in (fact.dating, fact.as_of[:10])}
        return {term for text in texts for term in terms_in(text)}

    @cached_property
    def _any_subject(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self.subjects, key=len, reverse=True)))
        return re.compile(f"(?<![A-Za-z가-힣])(?:{names})(?![A-Za-z])")
