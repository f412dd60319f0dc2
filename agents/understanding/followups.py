"""Messages that mean something only after what came before: yes, no, or an answer."""

from django.utils.translation import gettext as _

from agents.runs.requests import Cancel, Reply, Request, ShowApprovals, parse_request
from agents.understanding import amendments, questions, subjects, terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, Cue, cue
from agents.understanding.directory import key
from agents.understanding.families import tickets
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.questions import Draft
from agents.understanding.standing import drafts as standing_drafts
from agents.understanding.verbs import commanded_side
from agents.understanding.vocabulary import COURTESY
from market import instruments

_YES = cue(
    "(?<![가-힣])(?:네+|넵|넹|예|응+|웅|어|그래요?|좋아요?|좋습니다|맞아요?|맞습니다|오케이|콜|ㅇㅇ|ㅇㅋ"
    "|ㄱㄱ|부탁해요?"
    "|(?:그렇게 |그걸로 )?(?:확인|진행|저장|기록|적용|준비)? (?:해(?: 줘요?| 주세요|요)?|할게요?)|확인|진행"
    f"|저장|적용){END}",
    "yes|yeah|yep|yup|y|sure|ok(?:ay)?|confirm(?:ed)?|correct|go ahead|do it|save|proceed|sounds good"
    "|that's right",
)
_ORDINALS = {
    0: cue("첫 (?:번째|째)|맨 [위앞]", "first(?: <NUMBER>)?"),
    1: cue("두 번째|둘째", "second(?: <NUMBER>)?"),
    2: cue("세 번째|셋째", "third(?: <NUMBER>)?"),
    -1: cue("마지막", "last(?: <NUMBER>)?"),
}
_MONEY_MEANINGS = {
    "price": cue("(?:주당 )?(?:가격|단가|지정가)|주당", "(?:limit )?price|limit|per share|each"),
    "amount": cue("금액|총액|어치", "amount|total|in all|worth"),
}
_NO_AMOUNT: Draft = {"amount": None, "amount_currency": "KRW", "could_be_price": False}
_ANSWER = COURTESY.extended(
    "거 것 걸로 번 one i mean meant only 수량 아니 no actually make instead",
    "이요 이야 야 로 으로 이 예요 이에요 입니다 이었어 였어",
)


def read(message: Clause, memory: Memory) -> list[Request]:
    """Nothing, where the message stands by itself."""
    pending = memory.pending or {}
    if _says(message, amendments.NO) and memory.has_proposal and not pending:
        return [Cancel()]
    if _says(message, amendments.NO) or (pending and _says(message, tickets.CANCEL)):
        return [Reply(text=_("All right. I have left everything as it was."))]
    if answered := answer(message, pending):
        return [answered]
    if _says(message, _YES):
        return [ShowApprovals() if memory.has_proposal else Reply(text=_("What would you like to do next?"))]
    return amendments.read(message, memory)


def answer(message: Clause, pending: Draft) -> Request | None:
    """What the message makes of one question, if it agrees to it or gives what it lacks."""
    if _says(message, amendments.NO) or _says(message, tickets.CANCEL):
        return None
    if _says(message, _YES):
        return _agreed(pending)
    if "standing" in pending:
        return standing_drafts.answer(message, pending["standing"])
    return _answer(message, pending["draft"], pending.get("options", [])) if "draft" in pending else None


def _says(message: Clause, words: Cue) -> bool:
    clause = message.cut()
    return bool(clause.take(words)) and not (clause.slots or "?" in clause.text or clause.leftover(COURTESY))


def _agreed(pending: Draft) -> Request | None:
    if pending.get("needs_a_tap"):
        return None
    if "kind" in pending or "offer" in pending:
        return parse_request(pending.get("offer", pending))
    if len(options := pending.get("options", [])) == 1:
        return questions.complete(pending["draft"] | {"symbol": options[0]})
    if options:
        return questions.which_stock(pending["draft"], _("Which stock do you mean?"), options)
    return questions.complete(pending["draft"]) if "draft" in pending else None


def _answer(message: Clause, draft: Draft, options: list[str]) -> Request | None:
    clause = message.cut()
    if set(moods(clause)) - {Mood.PAST}:
        return None
    needed = questions.missing(draft)
    if needed == "symbol":
        return _chosen_stock(clause, draft, options)
    if any(mention.symbol != draft["symbol"] for mention in clause.stocks):
        return None
    if draft["kind"] == "order":
        given = _meaning_of_money(clause, draft) or _order_terms(clause, draft)
    else:
        given = _one_figure(clause, draft, needed)
    if given is None or clause.leftover(_ANSWER):
        return None
    problem = given.pop("problem", "")
    return questions.complete(draft | given, preface=problem)


def _chosen_stock(clause: Clause, draft: Draft, options: list[str]) -> Request | None:
    clause.take(_YES)
    # "전자" answers "Which 삼성?"
    ending = key(clause.typed).removesuffix("요")
    by_ending = [
        symbol
        for symbol in options
        if len(ending) > 1 and key(instruments.get(symbol).label).endswith(ending)
    ]
    if len(by_ending) == 1:
        return questions.complete(draft | {"symbol": by_ending[0]})
    places = clause.take_all(_ORDINALS) + [
        int(each.value) - 1 for each in clause.take_figures(cue("<NUMBER> 번(?:째)?")) if each.value >= 1
    ]
    if (
        len(places) == 1
        and places[0] < len(options)
        and options
        and not clause.stocks
        and not clause.leftover(_ANSWER)
    ):
        return questions.complete(draft | {"symbol": options[places[0]]})
    if len(clause.stocks) != 1 or places or clause.leftover(_ANSWER):
        return None
    (mention,) = clause.stocks
    if mention.symbol in options:
        return questions.complete(draft | {"symbol": mention.symbol})
    return subjects.about(mention, draft)


def _meaning_of_money(clause: Clause, draft: Draft) -> Draft | None:
    """Answers "is that the price or the amount?" in a word."""
    if not draft.get("could_be_price") or clause.figures():
        return None
    meanings = clause.take_all(_MONEY_MEANINGS)
    if meanings == ["price"]:
        return _NO_AMOUNT | {"limit_price": draft["amount"], "price_currency": draft["amount_currency"]}
    return {"quantity": None, "fraction": None, "could_be_price": False} if meanings == ["amount"] else None


def _order_terms(clause: Clause, draft: Draft) -> Draft | None:
    side = commanded_side(clause)
    if (side and draft.get("side") not in (None, side)) or Mood.PAST in moods(clause):
        return None
    side = side or draft.get("side")
    asked = terms.read(clause, side, numbers_are_shares=True)
    clause.take(cue(rf"(?:으?로 )?(?:해 줘|해 주세요|할게요?|하자){END}"))
    if side is None or len(asked.sizes) > 1 or not terms.has_sound_limit(asked):
        return None
    cleared: Draft = dict.fromkeys(questions.SIZES) if asked.sizes else {}
    if draft.get("could_be_price"):
        # A number of shares does not say whether the money was their price, so that is asked again.
        settled = asked.limits or "amount" in asked.fields
        cleared |= _NO_AMOUNT if settled else {"amount": draft["amount"]}
    return {"side": side, "problem": asked.problem} | cleared | asked.fields


def _one_figure(clause: Clause, draft: Draft, needed: str | None) -> Draft | None:
    figures = clause.take_figures(cue("(?:주당 )?<(?:SHARES|MONEY|NUMBER)>(?: 에)?", "at <(?:MONEY|NUMBER)>"))
    if len(figures) != 1 or not 0 < figures[0].value < terms.MOST_MONEY:
        return None
    (figure,) = figures
    if draft.get("entry") == "dividend":
        return {"amount": figure.value, "amount_currency": figure.currency} if figure.currency else None
    if needed == "size":
        return {"quantity": figure.value} if figure.unit != "MONEY" else None
    price = {draft.get("bound", "price"): figure.value, "price_currency": figure.currency}
    return price if figure.unit != "SHARES" else None
