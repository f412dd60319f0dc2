"""Files to take away."""

from agents.runs.requests import Export, Request
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory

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


def read(clause: Clause, memory: Memory) -> list[Request]:
    if clause.has(_UPLOAD) or not clause.take(_FILE):
        return []
    file_format = "csv" if "csv" in clause.text else "xlsx"
    return [Export(table=table, format=file_format) for table in clause.take_all(_TABLES)[:1] or ["trades"]]
