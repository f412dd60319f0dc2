"""What the investor holds, and how risky it is."""

from agents.runs.requests import Holdings, Request, Risk
from agents.understanding import subjects
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.verbs import BUYING, SELLING

_MINE = cue(
    "계좌|포트폴리오|포트(?!리)|잔고|잔액|총 자산|(?<!순)자산|예수금|현금"
    "|(?<![가-힣])(?:내|제|나의) (?:주식|종목|돈)|보유 (?:종목|주식|현황|내역)|[뭐뭘] (?:들고|갖고|가지고)",
    "portfolio|account|holdings|positions|balance|cash|buying power|net worth|my (?:stocks|money)"
    "|(?:do|what) i (?:own|hold|have)",
)
_RISK = cue(
    "위험[가-힣]{0,2}|리스크|[쏠몰][려림린]|집중도|변동성|분산[이은]? (?:잘|돼|되)|폭락[가-힣]{0,3}|최악|잃을"
    "|안전[해한]",
    "risk(?:s|y|iest)?|danger(?:ous)?|exposed|exposure|concentrat(?:ed|ion)|diversified|volatil(?:e|ity)"
    "|crash(?:es)?|lose|safe|stress test",
)
_RISK_ASIDES = cue("점검|진단|분석|평가|큰|요인", "biggest|largest|main|assess|analy[sz]e|market")
_RESULT = cue(
    r"환차[익손]|환율 (?:효과|덕|때문|영향)|<STOCK>[은는의]? <STOCK> (?:효과|덕)"
    r"|(?<!배당)(?<!배당\s)(?<!주가)수익[률금]?|손[익실해]|이득|평단가?"
    "|평균 (?:단가|매입가)|매입가|평가 (?:금액|액)|벌었"
    r"|(?<![가-힣])(?<![한두세몇]\s)번 (?:거|건|게|돈)|잃었|물렸|몇 주|비중|보유",
    "gains?|profits?|loss(?:es)?|p&l|average (?:cost|price)|cost basis|i (?:paid|pay)"
    "|how many(?= shares| <STOCK>)|(?:have|did) i (?:made?|lost?)"
    "|am i (?:up|down)|my (?:<STOCK>|position|return|holding)|do i (?:own|hold|have)",
)
_ADVICE = cue("어떡|어쩌|어떻게 해|분석|전망|버텨|위험|리스크", "should|analy[sz]e|outlook|risky?")
_RESULT_ASIDES = cue(
    "남았|남아|환율|분석|때문|덕분?", "fx|currency|exchange rate|came|comes?|due|left|worth|value|total"
)


def read(clause: Clause, memory: Memory) -> list[Request]:
    mine = bool(clause.take(_MINE))
    if not clause.stocks and clause.take(_RISK):
        # Straight after talk of a stock, a bare "리스크는?" is about that stock.
        if mine or not memory.symbol or clause.has(cue("(?<![가-힣])(?:내|제|나)", "my|i")):
            clause.take(_RISK_ASIDES)
            return [Risk()]
        return []
    result = bool(clause.take(_RESULT))
    if (
        not (mine or result)
        or clause.has(BUYING)
        or clause.has(SELLING)
        or (clause.stocks and clause.has(_ADVICE))
    ):
        return []
    clause.take(_RESULT_ASIDES)
    named = [mention for mention in clause.stocks if mention.symbol != "KRW=X"]
    if named:
        return [subjects.about(mention, {"kind": "holdings"}) for mention in named]
    about_one = clause.has(cue("환차|평단|평균 단가|매입가|몇 주|[이그]거", "average|basis|how many|it"))
    if not mine and about_one and (memory.symbol or clause.leftover()):
        return subjects.for_each_stock(clause, memory, {"kind": "holdings"})
    return [Holdings()]
