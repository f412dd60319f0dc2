"""Notes on a stock. They are read before all else, so that a note's words are kept and never acted on."""

import re
import unicodedata

from django.utils.translation import gettext as _

from agents.runs.requests import Query, Reply, Request
from agents.understanding import clauses, questions, subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import moods

_NOTE_KO = "(?:투자 ?)?(?:메모|노트)(?![리북])"
_KEEP_KO = (
    r"[을를로]? ?(?:좀 |하나 )?(?:(?:추가|저장|등록|작성)(?: ?해)?|해|남겨|남기기|적어|써|달아)"
    r"(?: ?(?:줘요?|주세요|줄래|(?:둬|놔)(?: ?줘)?|두자))?"
)
_KEEP_EN = r"(?:please )?(?:(?:add|make|save|write|leave|take|keep) )?(?:an? |this |new )?(?:note|memo)"
_ON_EN = "(?:on|for|to|about)"
_HEAD = r"(?P<head>[^:：\n]{0,50}?)"
_MARK = r"(?:[:：\n]| [-–—] )"
_TEXT = r"\s*(?P<text>\S.*)"
_SAYING = "(?: ?이?라고|(?<=[다자])고|[.,])?"
_FORMS = [
    re.compile(form, re.IGNORECASE | re.DOTALL)
    for form in (
        rf"{_HEAD} ?{_NOTE_KO}(?:{_KEEP_KO})? ?{_MARK}{_TEXT}",
        rf"{_KEEP_EN}(?: to self)?(?: {_ON_EN} )?{_HEAD} ?{_MARK}{_TEXT}",
        rf"{_HEAD} (?:note|memo) ?{_MARK}{_TEXT}",
        rf"{_KEEP_EN} {_ON_EN} {_HEAD}(?:,| that| saying| (?=[\"“])){_TEXT}",
        rf"{_HEAD} ?{_NOTE_KO}{_KEEP_KO}[.,]? {_TEXT}",
        rf"{_HEAD} ?{_NOTE_KO}에 (?P<text>\S.*?){_SAYING} {_KEEP_KO}[.!]?",
        rf"(?:{_HEAD}(?:에다가?|에) )(?P<text>\S.*?){_SAYING} {_NOTE_KO}{_KEEP_KO}[.!]?",
        rf"(?P<head>)(?P<text>\S.*?){_SAYING} {_NOTE_KO}{_KEEP_KO}[.!]?",
    )
]
_QUOTED = re.compile("[\"“'‘]([^\"“”'‘’]+)[\"”'’]")
_ABOUT = cue("에다가?|에 대[한해]서?|관련|(?:[이그] )?종목|보유 이유|매수 이유|여기", "it|this|stock")
_NOTES = cue(_NOTE_KO, "notes?|memos?")
_WHY = cue(
    "왜 (?:샀(?:더라|었?지|었?는지)|(?:들고|갖고|가지고) 있(?:더라|지|는지))|(?:산|매수한|보유한?) 이유",
    "why (?:did|do) i (?:buy|hold|own)|why i (?:bought|hold|own)",
)
_SHOW = cue(
    "보여|알려|뭐(?:라고|였[지어더]라?)?|목록|있[어나]|확인|(?:적어|써|남겨|해) (?:둔|놓은)"
    "|[쓴한] (?:거|게)|남긴",
    "show|list|see|read|what|were|any|on|about|for|remind",
)
_CHANGE = cue("삭제|지워|없애|수정|고쳐|바꿔", "delete|remove|edit|change")
_WRITE = cue("추가|남겨|적어|저장|작성", "add|make|write|save|leave")


def read(text: str, memory: Memory) -> list[Request]:
    """A note to keep, from the message as it was typed."""
    typed = unicodedata.normalize("NFC", text).strip()
    for match in filter(None, (form.fullmatch(typed) for form in _FORMS)):
        head, words = clauses.parse(match["head"]), match["text"].strip()
        head.take(_ABOUT)
        # The words before a colon may name a stock that we do not know. Elsewhere they are another sentence.
        if moods(head.without(_ABOUT)) or (head.leftover() and (head.stocks or match.re not in _FORMS[:3])):
            continue
        body = clauses.parse(words)
        if not body.leftover() and not body.figures() and match.re not in _FORMS[:3]:
            return [_how()]
        draft = {"kind": "add_note", "text": quoted[1] if (quoted := _QUOTED.fullmatch(words)) else words}
        if head.stocks or head.leftover():
            return subjects.for_each_stock(head, memory, draft)
        named = [mention for mention in body.stocks if not mention.is_index]
        if len(named) == 1:
            return [subjects.about(named[0], draft)]
        if named:
            symbols = [mention.symbol for mention in named if mention.symbol]
            return [questions.which_stock(draft, _("Which stock is this note about?"), symbols[:5])]
        return subjects.for_each_stock(head, memory, draft)
    return []


def read_inquiry(clause: Clause, memory: Memory) -> list[Request]:
    """Asking for one's notes. They are changed and deleted only on the page, where each can be seen."""
    if not (clause.take(_NOTES) or clause.take(_WHY)):
        return []
    shows, changes, writes = (bool(clause.take(each)) for each in (_SHOW, _CHANGE, _WRITE))
    if clause.leftover() or any(mention.symbol is None for mention in clause.stocks):
        return []
    if not shows and (writes or re.search(f"{_NOTE_KO}{_KEEP_KO}", clause.text)):
        return [_how()]
    symbols = [mention.symbol for mention in clause.stocks]
    if not symbols and memory.symbol and clause.has(_WHY):
        symbols = [memory.symbol]
    shown = Query.of("notes", {"symbols": symbols})
    how = Reply(text=_("Tap a note to change or delete it on its stock's page."))
    return [how, shown] if changes else [shown]


def _how() -> Reply:
    return Reply(text=_("What should the note say? Write it like this: “Note on Apple: why I hold it”."))
