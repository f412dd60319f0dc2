"""Company facts, annual statements and filings from OpenDART, the regulator's disclosure system."""

import io
import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from defusedxml import ElementTree
from django.conf import settings

from market import releases
from market.errors import SourceFailure
from market.health import Status
from market.models import Company, Filing, Financial, Quarter
from market.providers import archives, http, replies

SOURCE = "dart"
# The server offers only RSA key exchange, which Python leaves out by default.
CIPHER = "AES128-GCM-SHA256"
OK = "000"
STATUSES = {
    **dict.fromkeys(("013", "014"), Status.NO_DATA),
    **dict.fromkeys(("010", "011", "012", "901"), Status.BAD_KEY),
    "020": Status.QUOTA,
}
ANNUAL_REPORT = "11011"
# The reports of a year's first quarter, half and nine months, then the annual one.
QUARTERLY_REPORTS = ("11013", "11012", "11014", ANNUAL_REPORT)
QUARTERLY_AMOUNTS = ("revenue", "operating_income", "net_income")
ACCOUNTS = {
    "매출액": "revenue",
    "영업수익": "revenue",
    "영업이익": "operating_income",
    "당기순이익": "net_income",
    "자본총계": "equity",
    "부채총계": "liabilities",
}
# A report's own year, and the two before it.
TERMS = ("thstrm_amount", "frmtrm_amount", "bfefrmtrm_amount")
MOST_PAGES = 5
VIEWER = "https://dart.fss.or.kr/dsaf001/main.do?rcpNo="


def is_configured() -> bool:
    return bool(settings.DART_API_KEY)


@replies.understood()
def corp_codes() -> dict[str, str]:
    """DART's own code for each listed company, by its stock code."""
    body = http.get(
        f"{settings.DART_URL}/corpCode.xml", {"crtfc_key": settings.DART_API_KEY}, extra_cipher=CIPHER
    )
    if not body.startswith(b"PK"):
        raise _refusal(ElementTree.fromstring(body).findtext("status"))
    codes = {}
    for _, element in ElementTree.iterparse(io.BytesIO(archives.only_file(body))):
        if element.tag == "list":
            if stock_code := element.findtext("stock_code", "").strip():
                codes[stock_code] = f"{int(element.findtext('corp_code')):08}"
            element.clear()
    return codes


@replies.understood()
def company(corp_code: str) -> Company:
    reply = _get("company.json", corp_code=corp_code)
    website = replies.text(reply.get("hm_url"))
    return Company(
        ceo=replies.text(reply["ceo_nm"]),
        founded=replies.day(reply["est_dt"]) if reply.get("est_dt") else None,
        address=replies.text(reply.get("adres")),
        website=replies.link(website) or (website and f"https://{website}"),
        source=SOURCE,
    )


def latest_statements(corp_code: str, today: date) -> list[Financial]:
    """Three years, from the newest annual report. A year that ends in March is reported that summer."""
    for year in range(today.year, today.year - 3, -1):
        try:
            return statements(corp_code, year)
        except SourceFailure as failure:
            if failure.status != Status.NO_DATA:
                raise
    raise SourceFailure(Status.NO_DATA, "no annual report")


@replies.understood()
def statements(corp_code: str, year: int) -> list[Financial]:
    reply = _get("fnlttSinglAcnt.json", corp_code=corp_code, bsns_year=year, reprt_code=ANNUAL_REPORT)
    filed = releases.end_of(replies.day(reply["list"][0]["rcept_no"][:8]), "KRX")
    found: dict[tuple[int, str], Financial] = {}
    for row in reply["list"]:
        field = _field_of(row)
        # A foreign company on KRX reports in a currency of its own.
        if not field or row.get("currency", "KRW") != "KRW" or row["fs_div"] not in ("CFS", "OFS"):
            continue
        for back, term in enumerate(TERMS):
            if (amount := replies.whole(row.get(term))) is not None:
                known_at = min(filed, releases.of_statement(year - back)) if back else filed
                blank = Financial(
                    fiscal_year=year - back, basis=row["fs_div"], known_at=known_at, source=SOURCE
                )
                setattr(found.setdefault((year - back, row["fs_div"]), blank), field, amount)
    if not found:
        raise SourceFailure(Status.NO_DATA, "no statement in won")
    return list(found.values())


@replies.understood()
def quarter(corp_code: str, year: int, number: int) -> Quarter:
    """An interim report gives its own three months. The fourth quarter is the year less nine months."""
    basis, lines = _income_lines(corp_code, year, number)
    amounts = {field: replies.whole(line.get("thstrm_amount")) for field, line in lines.items()}
    if number == len(QUARTERLY_REPORTS):
        earlier_basis, earlier = _income_lines(corp_code, year, number - 1)
        nine_months = {field: replies.whole(line.get("thstrm_add_amount")) for field, line in earlier.items()}
        amounts = {
            field: amount - before
            for field, amount in amounts.items()
            if basis == earlier_basis
            and amount is not None
            and (before := nine_months.get(field)) is not None
        }
    line = next(iter(lines.values()))
    # The period is written "2025.01.01 ~ 2025.09.30".
    end, filed = replies.day(re.sub(r"\D", "", line["thstrm_dt"])[-8:]), replies.day(line["rcept_no"][:8])
    known_at = releases.end_of(filed, "KRX")
    return Quarter(period_end=end, released=filed, basis=basis, known_at=known_at, source=SOURCE, **amounts)


def _income_lines(corp_code: str, year: int, number: int) -> tuple[str, dict[str, dict[str, str]]]:
    """A report's lines of income by our names for them: consolidated where it has those."""
    code = QUARTERLY_REPORTS[number - 1]
    rows = _get("fnlttSinglAcnt.json", corp_code=corp_code, bsns_year=year, reprt_code=code)["list"]
    for basis in ("CFS", "OFS"):
        in_won = (row for row in rows if row["fs_div"] == basis and row.get("currency", "KRW") == "KRW")
        if lines := {field: row for row in in_won if (field := _field_of(row)) in QUARTERLY_AMOUNTS}:
            return basis, lines
    raise SourceFailure(Status.NO_DATA, "no statement in won")


def _field_of(row: dict[str, str]) -> str:
    return ACCOUNTS.get(re.sub(r"\(.*\)|\s", "", row["account_nm"]), "")


@replies.understood()
def filings(corp_code: str, start: date, end: date) -> list[Filing]:
    return [
        Filing(
            receipt=(receipt := f"{int(row['rcept_no']):014}"),
            date=(day := replies.day(row["rcept_dt"])),
            known_at=releases.end_of(day, "KRX"),
            title=replies.text(row["report_nm"]),
            filer=replies.text(row.get("flr_nm")),
            url=VIEWER + receipt,
            source=SOURCE,
        )
        for row in _pages(corp_code=corp_code, bgn_de=f"{start:%Y%m%d}", end_de=f"{end:%Y%m%d}")
    ]


def _pages(**params: str) -> Iterator[dict[str, str]]:
    for page in range(1, MOST_PAGES + 1):
        reply = _get("list.json", page_no=page, page_count=100, **params)
        yield from reply["list"]
        if page >= int(reply["total_page"]):
            return


def _get(path: str, **params: str | int) -> Any:
    query = {"crtfc_key": settings.DART_API_KEY, **params}
    reply = http.get_json(f"{settings.DART_URL}/{path}", query, extra_cipher=CIPHER)
    if reply["status"] != OK:
        raise _refusal(reply["status"])
    return reply


def _refusal(status: str) -> SourceFailure:
    return SourceFailure(STATUSES.get(status, Status.OUTAGE), f"status {int(status):03}")
