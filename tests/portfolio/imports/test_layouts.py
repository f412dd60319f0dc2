import csv
import io
import zipfile
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest
import xlwt

SAMPLES = Path(__file__).with_name("samples")
HOLDINGS = (SAMPLES / "holdings.csv").read_text()
HELD = {"005930.KS": (1200, 85_200_000), "000660.KS": (3, 541_500), "035720.KS": (25, 1_205_000)}


def cells(text):
    return [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(text))]


def saved(workbook):
    workbook.save(content := io.BytesIO())
    return content.getvalue()


def xlsx(text, **extra_cells):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "안내"
    sheet = workbook.create_sheet("Col1")
    for row in cells(text):
        sheet.append(row)
    for place, value in extra_cells.items():
        sheet[place] = value
    return saved(workbook)


def xls(text):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("잔고")
    for line, row in enumerate(cells(text)):
        for column, cell in enumerate(row):
            sheet.write(line, column, cell)
    return saved(workbook)


def excel_xml(text):
    rows = ("".join(f"<Cell><Data>{cell}</Data></Cell>" for cell in row) for row in cells(text))
    table = "".join(f"<Row>{row}</Row>" for row in rows)
    return f'<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Table>{table}</Table></Workbook>'


@pytest.mark.parametrize(
    ("name", "encode", "held"),
    [
        ("kis_daily.csv", str.encode, {"005930.KS": (11, 880_000)}),
        ("kis_statement.xls", lambda text: text.encode("cp949"), {"005930.KS": (6, 426_000)}),
        ("mirae_domestic.csv", lambda text: text.encode("cp949"), {"035720.KS": (20, 964_667)}),
        ("mirae_overseas.csv", str.encode, {"NVDA": (5, 1_280_226)}),
        ("kiwoom_orders.csv", lambda text: text.encode("euc-kr"), {"000660.KS": (2, 361_000)}),
        ("samsung.csv", xlsx, {"005380.KS": (4, 1_060_000)}),
        ("toss.tsv", lambda text: text.encode("utf-16"), {"005930.KS": (5, 355_000)}),
    ],
)
def test_each_brokers_history_is_booked_once(importer, name, encode, held):
    content = encode((SAMPLES / name).read_text())
    assert importer.book(content) == held
    assert importer.book(content) == held
    # Only these two tell of the money that was paid in.
    assert importer.portfolio.cash == {"kis_statement.xls": 2_685_256, "samsung.csv": 3_961_570}.get(name, 0)


@pytest.mark.parametrize(
    "content",
    [
        HOLDINGS.encode("utf-8-sig"),
        HOLDINGS.replace(",", "\t").encode("utf-16-le"),
        HOLDINGS.replace(",", ";").replace("\n", "\r"),
        HOLDINGS.replace(",", " "),
        f"잔고 현황\n계좌번호,123-45\n\n{HOLDINGS}합계,,1228,,86946500\n※ 참고용 자료입니다\n",
        HOLDINGS.replace("005930", "'005930").replace("000660", "A000660").replace("035720", "35720"),
        '종목명,수량(주),평단가\n삼성전자,"1,200주","71,000원"\n'
        'SK하이닉스,3,18만 500원\n카카오,25,"₩48,200"\n',
        "| 종목 | 수량 | 평균단가 |\n|---|---|---|\n| 삼성전자 | 1,200 | 71,000 |\n"
        "| SK하이닉스 | 3 | 180,500 |\n| 카카오 | 25 | 48,200 |",
        "symbol,qty,total cost (천원)\n005930,1200,85200\n000660,3,541.5\n035720,25,1205\n",
        xlsx(HOLDINGS),
        xls(HOLDINGS),
        excel_xml(HOLDINGS),
    ],
    ids=range(12),
)
def test_a_balance_reads_the_same_however_it_was_saved(importer, content):
    assert importer.book(content) == HELD


@pytest.mark.market("recorded")
def test_an_isin_tells_a_preferred_share_from_the_common(importer):
    preview = importer.preview("ISIN,수량,단가\nKR7005930003,1,71000\nKR7005931001,1,60000\n")
    assert [row["symbol"] for row in preview["rows"]] == ["005930.KS", "005935.KS"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("005930,삼성전자,10,71.000", "71000일 수도"),
        ("005930,삼성전자,10,71,000", "칸이 많아요"),
        ("005930,카카오,10,71000", "카카오로 적혀"),
        (",없는회사,10,71000", "찾지 못했어요"),
        ("005930,삼성전자,,71000", "수량이 없어요"),
        ("005930,삼성전자,10,", "단가가 없어요"),
        ("005930,삼성전자,-10,71000", "음수"),
        ("005930,삼성전자,#REF!,71000", "숫자가 아니에요"),
        ("005930,삼성전자,71000,10", "너무 달라요"),
        ("AAPL,,10,310000", "너무 달라요"),
        ("AAPL,,10,310000원", "USD 단가를"),
    ],
)
def test_a_doubtful_row_says_why(importer, row, reason):
    good, bad = importer.preview(f"종목코드,종목명,보유수량,매입단가\n000660,SK하이닉스,3,180500\n{row}\n")[
        "rows"
    ]
    assert good["problem"] is None
    assert bad["line"] == 3
    assert reason in bad["problem"]


def test_a_date_that_reads_two_ways_is_asked_about(importer):
    preview = importer.preview("date,side,symbol,quantity,price\n03/11/2025,buy,005930,1,71000\n")
    assert "2025-03-11" in preview["rows"][0]["problem"]
    assert importer.correct(preview, date_order="dmy")["rows"][0]["day"] == "2025-11-03"


def test_dollars_keep_their_rate_and_a_missing_one_is_said_to_be_the_markets(importer):
    preview = importer.preview("symbol,quantity,price,환율\nAAPL,2.5,$200.10,1350\nNVDA,1,150,\n")
    assert preview["rows"][0]["note"] == ""
    assert "시장 환율" in preview["rows"][1]["note"]
    held = importer.confirm(preview)
    assert held["AAPL"] == (Decimal("2.5"), 675_337)
    assert held["NVDA"] == (1, int(150 * Decimal(preview["rows"][1]["rate"])))
    [row] = importer.preview("date,side,symbol,quantity,price\n1999-03-02,buy,AAPL,1,30\n")["rows"]
    assert "환율을 몰라요" in row["problem"]


def bomb():
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(121 * 2**20))
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"x" * (10 * 2**20 + 1), "file_too_large"),
        (lambda: "symbol,quantity,price\n" + "005930,1,71000\n" * 50_001, "too_many_rows"),
        (bomb, "file_unpacks_too_far"),
        (lambda: xlsx(HOLDINGS, XFD1048576=1), "file_unpacks_too_far"),
        (lambda: xlsx(HOLDINGS)[:900], "unreadable_file"),
        (lambda: b"%PDF-1.7", "unreadable_file"),
        (lambda: b"", "unreadable_file"),
        (lambda: "symbol,quantity,price\n", "unreadable_file"),
        (lambda: HOLDINGS.replace("삼성", '"삼성'), "unreadable_file"),
    ],
)
def test_what_cannot_be_read_is_refused(importer, make, code):
    response = importer.send(make())
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert not importer.user.imports.exists()


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("종목명 수량 매입단가\nKODEX 200 10 35,000", [("balance", "069500.KS", 10, "35000")]),
        ("삼성전자 71,000원 10주", [("balance", "005930.KS", 10, "71000")]),
        ("No,티커,수량,단가\n1,AAPL,1.125,150.125\n2,합 계,1.125,", [("balance", "AAPL", 1.125, "150.125")]),
        (
            "date,symbol,quantity,price\n2025-11-03,5930,10,71000\n2025-11-04,5930,(4),72000",
            [("buy", "005930.KS", 10, "71000"), ("sell", "005930.KS", 4, "72000")],
        ),
        (
            "[국내]\n종목명,보유수량,매입단가\n카카오,1,50000\n소계,1,\n"
            "[해외]\n평균단가(USD),티커,수량\n150.5,AAPL,2",
            [("balance", "035720.KS", 1, "50000"), ("balance", "AAPL", 2, "150.5")],
        ),
    ],
    ids=["spaces", "units", "numbered", "signed", "sections"],
)
def test_tables_as_people_type_them(importer, text, read):
    rows = importer.preview(text)["rows"]
    assert [(row["action"], row["symbol"], row["quantity"], row["price"]) for row in rows] == read
    assert not any(row["problem"] for row in rows)


def test_cash_whose_currency_is_in_doubt_is_not_booked_as_dollars(importer):
    [row] = importer.preview("일자,구분,종목명,수량,거래금액\n20251113,배당금입금,애플,,36400")["rows"]
    assert "달러로 읽었어요" in row["problem"]
    pounds = "Action,Time,Ticker,Shares,Currency (Price),Total,Currency (Total)\nDeposit,2025-11-03,,,,50,GBP"
    assert "GBP" in importer.preview(pounds)["ignored"][0]["note"]


def test_cash_under_an_unknown_word_is_listed_and_can_be_named(importer):
    preview = importer.preview(
        "일자,구분,종목명,수량,거래금액\n20251103,매수,카카오,1,50000\n20251104,잡손익,,,900"
    )
    assert (preview["questions"], "잡손익" in preview["ignored"][0]["note"]) == ([], True)
    assert importer.correct(preview, rows={"3": {"action": "interest"}})["rows"][1]["amount"] == "900"


def test_a_balance_of_two_lines_a_stock_counts_each_once(importer):
    text = "종목명,보유수량,매입단가\n종목코드,매도가능,현재가\n카카오,10,50000\n035720,10,60000"
    assert importer.book(text) == {"035720.KS": (10, 500_000)}
