"""Rebalancing and strategies."""

from django.utils.translation import gettext as _

from agents.runs.requests import Choice, Rebalance, Reply, Request, Strategy, StrategyType
from agents.understanding import clauses, groups, subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue, cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from foundation.words import say

_STRATEGY = cue(
    "전략|(?:포트폴리오|포트)[를을]? (?:좀 |하나 )?(?:짜|만들|구성|추천|설계)|자산 배분"
    "|종목[을]? (?:좀 )?추천|[뭐뭘] (?:사면|살까|사야|사지)|(?:배당|성장|우량)주 (?:좀 )?추천",
    "strategy|(?:build|make|create|design|suggest|recommend)(?: [a-z-]{1,12}){0,4} (?:portfolio|stocks)"
    "|asset allocation|investment plan|what should i (?:buy|invest in)",
)
_TYPES: dict[StrategyType, Cue] = {
    "dividend": cue("고?배당주?|인컴", "dividends?|income"),
    "growth": cue("성장[주형]?|공격[적형]", "growth|aggressive"),
    "stable": cue("안정[적형]?|안전[한하]|보수적|방어적", "stable|safe|conservative|defensive|low[ -]risk"),
    "balanced": cue("균형형?|밸런스|골고루", "balanced"),
}
_MAKING = cue(
    "짜|세워|만들어|추천|제안|중심|투자|포트폴리오", "build|make|create|design|plan|focused|oriented|heavy"
)
EXCLUDING = cue(
    "빼고|빼 줘|빼|제외|말고|없이|싫", "no|without|except|exclud(?:e|ing)|leave out|skip|avoid|but not"
)

_REBALANCE = cue(
    "리밸런[싱스]|리벨런싱|재조정|(?:비중|포트폴리오)[을를]? (?:좀 )?(?:조정|조절|맞춰|최적화)"
    "|분산(?:해|시켜)",
    "re-?balanc(?:e|ing)|optimi[sz]e|diversify",
)
_TRIM = cue(
    r"(?:(?:이하|아래|밑)으?로 )?(?:줄여|줄이[자고]|낮춰|낮추[자고]|맞춰|내려 줘|축소|조정)",
    "reduce|trim|cut|bring|lower|scale back",
)
KEEPING = cue(
    r"그대로(?: 두고| 둬)?|유지|(?:건드리|팔)지 (?:마|말고|말아)|놔 ?[두둬]고?|냅[두둬]|빼고|제외",
    "keep(?:ing)?|leav(?:e|ing)|(?:don'?t|do not|without) (?:touch|sell)(?:ing)?|except|alone|untouched"
    "|as (?:it )?is",
)
_WEIGHT = cue("비중", "weight|exposure")
_PORTFOLIO = cue("포트폴리오|계좌|비중|전략대로|전략에 맞[게춰]", "portfolio|account|holdings|strategy")
_DECLINED = cue(
    r"(?:하|줄이|짜)지[는도]? (?:마|말)|안 (?:해|할)",
    "(?:don'?t|do not|never|no need to) (?:re-?balance|reduce|trim|cut)",
)
_TRIMMING_BY = cue(r"<PERCENT> (?:만큼|만|정도)? (?:줄|낮|축소)", "by <PERCENT>")


def read(clause: Clause, memory: Memory) -> list[Request]:
    rebalancing = bool(clause.take(_REBALANCE))
    if rebalancing or (clause.has(_TRIM) and (clause.figures("PERCENT") or clause.has(_WEIGHT))):
        return _rebalance(clause)
    return _strategy(clause) if clause.take(_STRATEGY) else []


def _rebalance(clause: Clause) -> list[Request]:
    if clause.has(_DECLINED):
        return [Reply(text=_("Understood. I made no order."))]
    clause.take(_TRIM), clause.take(_PORTFOLIO)
    caps = groups.take_caps(clause)
    if (
        not all(0 <= cap.limit <= 1 for cap in caps)
        or clause.has(_TRIMMING_BY)
        or (not caps and (clause.figures("PERCENT") or not clause.has(_REBALANCE)))
    ):
        return [Reply(text=_("Tell me what to reduce and to what share, as in “Cut chips to 30%”."))]
    capped = {cap.target for cap in caps}
    others = [mention for mention in clause.stocks if mention.symbol not in capped]
    kept = others if clause.take(KEEPING) else []
    plan = Rebalance(caps=caps, keep=[mention.symbol for mention in kept if mention.symbol])
    # At Pilot a plan can trade unasked, so it needs as plain an instruction as an order does.
    unexplained = clause.leftover() + [
        mention.typed for mention in others if mention not in kept or not mention.symbol
    ]
    if unexplained:
        text = say(
            "I didn't understand “{words}”. Shall I plan a rebalance without that?",
            words=subjects.echo(unexplained),
        )
        return [offer(plan, text)]
    if set(moods(clause)) - ({Mood.NEGATED, Mood.QUALIFIED} if kept else set()):
        return [offer(plan, _("Shall I work out a rebalance now?"))]
    return [plan]


def offer(plan: Rebalance, text: str) -> Reply:
    choices = [Choice(label=answer, message=answer) for answer in (_("Yes, please"), _("No, thanks"))]
    return Reply(text=text, choices=choices, pending={"offer": plan.model_dump(mode="json")})


def _strategy(clause: Clause) -> list[Request]:
    excluding = bool(clause.take(EXCLUDING))
    if clause.stocks and not excluding:
        return []
    clause.take(_MAKING)
    left_out = groups.take_groups(clause) if excluding else []
    strategy = Strategy(
        strategy_type=clause.take_first(_TYPES),
        exclude_symbols=[mention.symbol for mention in clause.stocks if mention.symbol],
        exclude_sectors=[group.code for group in left_out if group.scope == "sector"],
        exclude_industries=[group.code for group in left_out if group.scope == "industry"],
    )
    unknown = _unknown_exclusions(clause) + [mention.typed for mention in clause.stocks if not mention.symbol]
    if excluding and unknown:
        text = say(
            "I didn't understand “{words}”, so the strategy takes no account of it.",
            words=subjects.echo(unknown),
        )
        return [Reply(text=text), strategy]
    return [strategy]


def _unknown_exclusions(clause: Clause) -> list[str]:
    """The words left over in the sentences that say what to leave out."""
    sentences = (clause.cut(span.start, span.end) for span in clauses.split(clause))
    excluding = " ".join(sentence.typed for sentence in sentences if sentence.has(EXCLUDING))
    return [word for word in clause.leftover() if word in excluding]
