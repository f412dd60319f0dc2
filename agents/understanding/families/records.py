"""Looking back: the tax on this year's gains, files to take away, and the track record."""

from agents.runs.requests import Export, Request, TaxEstimate, TrackRecord
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory

_TAX = cue("양도 (?:소득)?세|세금", "(?:capital[ -]gains? )?tax(?:es)?")
_TAX_CONTEXT = cue("해외|미국|내야|낼|나와|나올|예상|계산|추정", "overseas|owe|pay|estimate|gains?|bill")
_SELLING_ALL = cue(
    r"(?:다|전부|모두|전량) (?:팔|매도|정리|처분)[가-힣]{0,3}",
    r"(?:sell(?:ing)?|sold) (?:it )?(?:all|everything)|liquidated?",
)

_FILE = cue(
    "엑셀|(?<!프로)파일(?!럿)|내보내기?|다운(?:로드)?|내려 받|추출|뽑아",
    "excel|xlsx|csv|spreadsheet|export|download",
)
_UPLOAD = cue("올리|올려|업로드|가져오|불러오|불러와", "upload|import")
_TABLES = {
    "audit": cue("감사|활동 (?:기록|내역)|로그", "audit(?: trail| log)?|activity"),
    "trades": cue("(?:거래|매매|체결) (?:내역|기록)?", "trades?|transactions?|history"),
    "holdings": cue("보유|잔고|포트폴리오", "holdings|positions|portfolio|balance"),
}

_TOPICS = {
    "performance": cue(
        r"(?:<STOCK>|시장|지수) (?:보다|대비|[을를]? 이[겼기긴])|성과|성적|잘 했|잘 하고",
        "(?:beat(?:ing)?|outperform(?:ed|ing)?|(?:better|worse) than|against|versus|vs) (?:the )?(?:<STOCK>"
        "|market|index)"
        "|my performance|how (?:did|have|am) i (?:do|done|doing)",
    ),
    "decisions": cue(
        r"(?:거절|거부|수정|반려) (?:한|했)|안 산",
        "reject(?:ed|ions?)|turned down|declined|passed on|my edits",
    ),
    "calls": cue(
        r"적중률?|(?:추천|의견|예측|제안)[가-힣\s]{0,14}(?:맞았|맞아|맞췄|어땠|성적|성과)|트랙 레코드",
        "track record|hit rate|(?:your|hama's) (?:calls|picks|advice|recommendations)|how accurate",
    ),
}
_PERIODS = {
    "week": cue("이번 주|한 주|일주일|주간|지난 주", "week"),
    "month": cue("이번 달|이달|한 달|월간|지난 달", "month"),
    "year": cue("올해|금년|연초|연간", "year|ytd"),
}
_RETURN = cue("수익률?|벌었", "returns?|made|perform(?:ed|ance)?")


def read(clause: Clause, memory: Memory) -> list[Request]:
    if clause.take(_TAX):
        clause.take(_TAX_CONTEXT)
        return [TaxEstimate(sell_everything=bool(clause.take(_SELLING_ALL)))]
    if not clause.has(_UPLOAD) and clause.take(_FILE):
        file_format = "csv" if "csv" in clause.text else "xlsx"
        return [
            Export(table=table, format=file_format) for table in clause.take_all(_TABLES)[:1] or ["trades"]
        ]
    # Set against a stock that can be bought, "better than" compares two stocks and not the investor.
    if any(not mention.is_index for mention in clause.stocks):
        return []
    topics = clause.take_all(_TOPICS)
    period = clause.take_first(_PERIODS)
    if clause.take(_RETURN) and period and not topics and not clause.stocks:
        topics = ["performance"]
    return [TrackRecord(topics=topics, period=period or "all")] if topics else []
