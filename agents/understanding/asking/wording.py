"""What a question names, whatever it asks: stocks, a period, a market, an account, sectors and figures."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar

from agents.understanding import clauses, days, figures
from agents.understanding.asking import features, measures, names, sectors, timeframes
from agents.understanding.asking.measures import Placed
from agents.understanding.asking.timeframes import Timeframe
from agents.understanding.clauses import Clause
from agents.understanding.companies import Mention
from agents.understanding.cues import END, Cue, cue
from agents.understanding.figures import Figure, Unit
from market import instruments

T = TypeVar("T")
Arguments = dict[str, Any]

WON = "KRW=X"
MINE = cue(
    f"(?<![가-힣])(?:(?:내|제|나의|저의){END}|(?:내|제|나의) (?:종목|주식|계좌|포트|돈|자산|[거꺼것]"
    f"|[가] (?:가진|갖|들고|보유|산)))"
    "|보유 (?:종목|주식|중인|한)|(?:들고|갖고|가지고) 있는 (?:종목|주식|[거것애])|(?<![리스서])포트(?!리)"
    "|계좌",
    "my (?:[a-z]{1,10} )?(?:stocks?|holdings?|portfolio|positions?|accounts?|names|shares|money|companies)"
    "|mine|(?:that )?i (?:already |currently )?(?:own|hold)",
)
PRONOUN = cue(
    "(?<![가-힣])(?:[이그](?:거|것|건|게|걸| 종목| 회사| 주식|놈)|[얘걔쟤]|둘)",
    "it|its|it's|(?:this|that) (?:one|stock|company)|them|they|their|both",
)
_MARKETS = {
    "US": cue(
        "미국|미장|해외|뉴욕|월가|서학|미 증시|미주",
        "u\\.s\\.?|(?<!tell )(?<!give )(?<!show )us|american?|overseas|wall street|new york|nyse",
    ),
    "KRX": cue("국내|국장|한국(?!은행|[ ]?시간)|우리나라", "(?:korean?|seoul)(?! time)|domestic|krx"),
}
_ACCOUNTS = {
    "isa": cue("중개형|이사 계좌", "isa"),
    "irp": cue("퇴직 연금", "irp"),
    "pension": cue("(?<!국민)(?<!퇴직)연금(?: 저축)?|연저펀?", "pension|retirement account"),
    "general": cue(
        "(?:일반|위탁|종합) 계좌|일반(?=[은는만에])", "(?:general|regular|taxable|brokerage|main) account"
    ),
}
_PAPER = cue("모의|연습 계좌", "paper|practice account")
_LEAVING_OUT = cue(
    r"(?:관련 )?(?:주식?|종목|쪽|업종|회사)?들?[은는을를이가도]? (?:다 |좀 )?(?:빼|제외|말고|아닌|지겨|싫"
    r"|없이)"
)
_WITHOUT = re.compile(
    r"(?:without|except|excluding|exclude|minus|no|not|non-?|ex-|other than|besides|drop|remove|leave out"
    r"|take out)(?: the| any)? ?$"
)
_LISTING = re.compile(r"(?:주|들)?(?:이?랑|하고|[와과]|이?나|,| and| or)? ?")
# "작년에 샀는데 오늘 왜 빠져" is about today.
_TELLS_A_STORY = cue(
    r"^[^.?!]{0,22}?(?:(?:샀|들어갔|들어왔|물렸|팔았|담았|탔|시작했|매수했|넣었)(?:는데|거든|더니|어요?[. ]"
    r"|습니다|다가|고|음)|물려|물린|사서|사놓|사고 나|버[티텼])"
)
_STORY_BEFORE = re.compile(r"(?:bought|got in|held|holding|owned|been in)[^.?!,]{0,30}$")
_LATEST = re.compile("최근|지난|last|past")
_SENTENCE_END = re.compile(r"[?!\n]+|\.+(?!\d)|[ㅋㅠㅜ]{2,}")
_LONGEST = 600


class Wording:
    """Whatever is read from it is crossed off, so that a follow-up can be told by having nothing left."""

    def __init__(self, message: str) -> None:
        # What is asked is at one end or the other of a long post.
        if len(message) > _LONGEST:
            message = f"{message[: _LONGEST // 3]}\n{message[-2 * _LONGEST // 3 :]}"
        typed, text = clauses.tidied(message)
        self.typed = typed
        self.clause: Clause = clauses.with_placeholders(typed, text, list(names.find(typed, text)))
        self.text = self.clause.text

    @cached_property
    def today(self) -> date:
        return days.today()

    @cached_property
    def asked(self) -> "Wording":
        """The clause that asks, without the story before it."""
        part = features.asking_part(self.typed)
        return Wording(part) if part else self

    def has(self, words: Cue) -> bool:
        return bool(self.clause.take(words))

    def pick(self, meanings: Mapping[T, Cue]) -> T | None:
        return self.clause.take_first(meanings)

    @cached_property
    def masked(self) -> str:
        """For the classifier, which knows names only by their kind."""
        marks = iter(self._mark(mention) for _, mention in self.clause.mentions())
        return re.sub("<STOCK>", lambda _: next(marks), self.text)

    @staticmethod
    def _mark(mention: Mention) -> str:
        listed = instruments.get(mention.symbol) if mention.symbol else None
        return features.MARKS.get(listed.type, features.STOCK) if listed else features.STOCK

    @cached_property
    def symbols(self) -> list[str]:
        return self._symbols(left_out=False)

    @cached_property
    def symbols_left_out(self) -> list[str]:
        return self._symbols(left_out=True)

    def _symbols(self, left_out: bool, since: int = 0) -> list[str]:
        named = self.clause.mentions()
        spans = [(at, at + len("<STOCK>")) for at, _ in named]
        chosen = (each for index, each in enumerate(named) if self._is_left_out(spans, index) == left_out)
        return list(dict.fromkeys(each.symbol for at, each in chosen if each.symbol and at >= since))

    @cached_property
    def subjects(self) -> list[str]:
        """The stocks of the last sentence that names any. An earlier one is mostly background."""
        starts = [0, *(match.end() for match in _SENTENCE_END.finditer(self.text))]
        return next((found for start in reversed(starts) if (found := self._symbols(False, start))), [])

    @cached_property
    def stocks(self) -> list[str]:
        """Those that can be bought."""
        return [symbol for symbol in self.symbols if instruments.get(symbol).tradable]

    @cached_property
    def indices(self) -> list[str]:
        return [symbol for symbol in self.symbols if symbol.startswith("^")]

    def _is_left_out(self, spans: list[tuple[int, int]], index: int) -> bool:
        """Also where it is one of a list that is: 은행이랑 보험 빼고."""
        first = last = index
        while last + 1 < len(spans) and _LISTING.fullmatch(self.text, spans[last][1], spans[last + 1][0]):
            last += 1
        while first and _LISTING.fullmatch(self.text, spans[first - 1][1], spans[first][0]):
            first -= 1
        start = spans[first][0]
        said = _LEAVING_OUT.match(self.text, spans[last][1]) or _WITHOUT.search(
            self.text, max(0, start - 16), start
        )
        if said:
            self.clause.explain(*said.span())
        return bool(said)

    @cached_property
    def _groups(self) -> list[tuple[str, bool]]:
        found = sectors.take(self.clause)
        spans = [(start, end) for start, end, _ in found]
        return [(code, self._is_left_out(spans, index)) for index, (_, _, code) in enumerate(found)]

    @property
    def sectors(self) -> list[str]:
        return list(dict.fromkeys(code for code, left_out in self._groups if not left_out))

    @property
    def sectors_left_out(self) -> list[str]:
        return list(dict.fromkeys(code for code, left_out in self._groups if left_out))

    @cached_property
    def mine(self) -> bool:
        return self.has(MINE)

    @cached_property
    def market(self) -> str | None:
        named = self.clause.take_all(_MARKETS)
        return named[0] if len(named) == 1 else None

    @cached_property
    def any_market(self) -> str | None:
        """The one that is named, or else that of the indices named."""
        of_indices = {"KRX" if symbol.startswith("^K") else "US" for symbol in self.indices}
        return self.market or (of_indices.pop() if len(of_indices) == 1 else None)

    @cached_property
    def account_types(self) -> list[str]:
        return self.clause.take_all(_ACCOUNTS)

    @property
    def account(self) -> Arguments:
        if self.has(_PAPER):
            return {"account": "paper"}
        return {"account_type": self.account_types[0]} if len(self.account_types) == 1 else {}

    @cached_property
    def timeframes(self) -> list[Timeframe]:
        found = timeframes.find(self.text, self.today)
        for each in found:
            self.clause.explain(*each.span)
        return found

    @cached_property
    def timeframe(self) -> Timeframe | None:
        """The one that is asked about: the last of the most definite. "올해 들어 이틀 만에" is this year."""
        asked = [each for each in self.timeframes if not self._is_background(each)]
        last_sentence = max([0, *(m.end() for m in _SENTENCE_END.finditer(self.text.rstrip("?!. ㅋㅠㅜ")))])
        asked = [each for each in asked if each.span[0] >= last_sentence] or asked
        rank = {"today": 0, "lately": 0, "day": 1, "length": 1}
        return max(reversed(asked), key=lambda each: rank.get(each.kind, 2), default=None)

    def _is_background(self, timeframe: Timeframe) -> bool:
        start, end = timeframe.span
        if timeframe.kind in ("today", "overnight", "lately"):
            return False
        # "어차피 20년 묻을 건데" in the story of a post is no period to look back over.
        is_in_passing = timeframe.kind in ("length", "day") and not _LATEST.search(
            self.text[max(0, start - 6) : end]
        )
        if is_in_passing and self.asked is not self and self.text[start:end] not in self.asked.text:
            return True
        return bool(_TELLS_A_STORY.search(self.text[end:]) or _STORY_BEFORE.search(self.text[:start]))

    def period(self, *ignored: str) -> Arguments:
        """As a query that looks back takes it, unless it is of an `ignored` kind."""
        frame = self.timeframe
        if frame is None or frame.kind in ignored or frame.behind.start > self.today:
            return {}
        return {"start": frame.behind.start, "end": min(frame.behind.end, self.today)}

    @cached_property
    def measures(self) -> list[measures.Named]:
        return measures.take(self.clause)

    @cached_property
    def placed(self) -> list[Placed]:
        """The figures that are no part of a period or of a measure's name."""
        text = list(self.text.replace("<STOCK>", "\0" * len("<STOCK>")).replace("만들", "  "))
        for start, end in [each.span for each in self.timeframes] + [(m.start, m.end) for m in self.measures]:
            text[start:end] = " " * (end - start)
        found = [Placed(figure, start, end) for start, end, figure in figures.find("".join(text))]
        for each in found:
            self.clause.explain(each.start, each.end)
        return found

    def figures(self, *units: Unit) -> list[Placed]:
        return [each for each in self.placed if each.figure.unit in units]

    @cached_property
    def sums(self) -> list[Placed]:
        """Money, with "월 50" and "3천" read as people mean them: in 만 원."""
        found = []
        for each in self.figures("MONEY", "NUMBER"):
            if each.figure.unit == "MONEY":
                found.append(each)
            elif not re.match(" ?(?:[살세배개번회위일]|층)", self.text[each.end :]) and re.search(
                "[가-힣]", self.text
            ):
                scale = 10_000 if each.figure.value < 10_000 else 1
                found.append(
                    replace(each, figure=Figure("MONEY", each.figure.value * Decimal(scale), "KRW", True))
                )
            elif each.figure.value >= 100:
                found.append(each)
        return [each for each in found if each.figure.value > 0]

    def before(self, placed: Placed, words: Cue) -> bool:
        return bool(words.search(self.text[max(0, placed.start - 24) : placed.start]))

    def after(self, placed: Placed, words: Cue) -> bool:
        return bool(words.match(self.text[placed.end :].lstrip()))
