"""Each kind of thing that brokers' statements do, in a small file written for the purpose."""

from datetime import date
from decimal import Decimal

import pytest

from foundation.errors import Refusal
from market import store
from portfolio.imports.reading import delimited
from portfolio.records import exports, stored
from tests.support.investors import Api

KAKAO, HYUNDAI = "035720.KS", "005380.KS"


def lines(*rows):
    return "\n".join(rows)


def read(preview):
    assert [row["problem"] for row in preview["rows"] if row["problem"]] == []
    return [(row["action"], row["symbol"], row["quantity"], row["price"]) for row in preview["rows"]]


@pytest.mark.parametrize(
    "text",
    [
        lines(
            ",거래명세,,,",
            "고객,홍길동,,조회기간,",
            "거래일,종목번호,수량,거래금액,수수료",
            "순번,종목명,단가,적요명,세금",
            "2025.11.3,35720,8,400000,.",
            "41207,카카오,50000,장내매수,.",
            "2025.11.4,,,70000,.",
            "2025.11.5,35720,3,180000,.",
            "41208,카카오,60000,장내매도,270",
        ),
        lines(
            "거래종류,수량,거래금액",
            "거래일자,단가,수수료",
            "종목코드,종목명,제세금",
            *("매수,8,400000", "2025-11-03,50000,0", "A035720,카카오,0"),
            *("매도,3,180000", "2025-11-05,60000,0", "A035720,카카오,270"),
        ),
        lines(
            "매매일,구분,수량,수수료",
            "결제일,종목명,단가,거래세",
            *("2025-11-03,매수,8,0", "2025-11-05,카카오,50000,0"),
            *("2025-11-05,매도,3,0", "2025-11-07,카카오,60000,270"),
        ),
    ],
    ids=["under a title, one line lost", "three lines", "a date on both lines"],
)
def test_a_record_of_several_lines_is_one(importer, text):
    assert importer.confirm(importer.preview(text), skip_problems=True) == {KAKAO: (5, 250_000)}
    [sale] = importer.records("sell")
    assert (sale.day, sale.amount, sale.tax) == (date(2025, 11, 5), 180_000, 270)


def test_the_trade_day_wins_and_is_counted_back_where_only_settlement_is_given(importer):
    both = importer.preview(
        "거래일자,실거래일자,구분,종목명,수량,단가\n20251105,20251103,매수,카카오,1,50000"
    )
    assert both["rows"][0]["day"] == "2025-11-03"
    settled = importer.preview(
        "결제일,구분,종목명,수량,단가\n20251104,매수,카카오,1,50000\n20251104,매수,AAPL,1,230"
    )
    assert [row["day"] for row in settled["rows"]] == ["2025-10-31", "2025-11-03"]
    assert any("결제일" in notice for notice in settled["notices"])


@pytest.mark.parametrize(
    ("rows", "held"),
    [
        (["1,,매수,5,", "2,,매수,5,", "3,1,매수,5,Y"], 5),
        (["1,,매수,5,Y", "2,1,매수,5,Y", "3,,매수,2,N"], 2),
        (["1,,매수,5,", "2,,매수,3,", "3,,매수취소,-5,"], 3),
        (["1,,매수,5,", "2,,매수,3,취소"], 5),
    ],
    ids=["by number", "both marked", "by word", "by status"],
)
def test_a_cancelled_trade_is_not_booked(importer, rows, held):
    text = lines(
        "거래번호,원거래번호,거래종류,수량,취소여부,일자,종목명,단가",
        *(f"{r},20251103,카카오,50000" for r in rows),
    )
    assert importer.book(text) == {KAKAO: (held, held * 50_000)}


def test_a_twin_of_a_cancelled_row_is_asked_about(importer):
    text = lines(
        "일자,구분,종목명,수량,단가,취소여부", *(f"20251103,매수,카카오,5,50000,{flag}" for flag in "NY")
    )
    assert "취소로 표시" in importer.preview(text)["rows"][0]["problem"]


@pytest.mark.parametrize(
    "rows",
    [
        ["2025-11-03\t구매\t애플\t1,400\t3\t966,000\t322,000\t1,400"],
        [
            "2025-11-03\t구매\t애플\t1,400\t3\t966,000\t322,000\t1,400",
            "\t\t\t\t\t($ 690.00)\t($ 230.00)\t($ 1.00)",
        ],
        ["2025-11-03\t구매\t애플\t1,400\t3\t966,000 ($690.00)\t322,000 ($230.00)\t1,400 ($1.00)"],
    ],
    ids=["won alone", "dollars beneath", "dollars beside"],
)
@pytest.mark.parametrize("separator", ["\t", " "])
def test_a_us_trade_in_won_is_booked_in_dollars(importer, rows, separator):
    text = lines("거래일자\t거래구분\t종목명\t환율\t수량\t거래대금\t단가\t수수료", *rows).replace(
        "\t", separator
    )
    assert importer.book(text) == {"AAPL": (3, 966_000)}
    [trade] = importer.records("buy")
    assert (trade.price, trade.rate, trade.fee) == (230, 1400, 1400)


def test_a_us_balance_in_won_keeps_its_won(importer):
    assert importer.book("티커,보유량,매입금액(원)\nAAPL,7,2123457") == {"AAPL": (7, 2_123_457)}


def test_pasted_text_is_read_though_its_empty_cells_left_no_trace(importer):
    preview = importer.preview(
        lines(
            "거래일자 거래구분 종목명 환율 거래수량 거래대금 단가 수수료 잔고",
            "2025.11.03 구매 KODEX 200 10 550,000 55,000 80 10",
            "2025.11.04 구매 애플 1,400.00 2 644,000 322,000 0 2",
        )
    )
    assert read(preview) == [("buy", "069500.KS", 10, "55000"), ("buy", "AAPL", 2, "230")]
    unclear = importer.preview(
        "일자 구분 종목명 수량 단가 거래금액 수수료 세금\n2025.11.03 매수 카카오 2 50,000 100,000 15"
    )
    assert "빈칸" in unclear["rows"][0]["problem"]


def test_charges_add_up_in_their_own_currencies_and_a_total_stands_for_its_parts(importer):
    importer.book(
        lines(
            "일자,구분,종목명,수량,단가,기준환율,수수료,외화수수료,거래세,농특세,제세금합,현지세",
            "20251103,매수,AAPL,2,230,1400,100,1.5,0,0,0,0.5",
            "20251104,매수,카카오,2,50000,0,15,0,10,20,30,0",
        )
    )
    assert [(trade.fee, trade.tax) for trade in importer.records("buy")] == [(2200, 700), (15, 30)]


@pytest.mark.parametrize(
    "rows",
    [
        ["20251110,액면분할출고,현대차,4,250000", "20251117,액면분할입고,현대차,20,50000"],
        ["20251117,Reverse Split,현대차,20,", "20251117,Reverse Split,현대차,-4,"],
        ["20251117,Split,현대차,5:1,"],
        ["20251117,Stock Split,현대차,16,50000"],
        ["20251117,무상증자입고,현대차,16,0"],
    ],
    ids=["out and in", "signed", "ratio", "added shares", "bonus"],
)
@pytest.mark.parametrize("published", [False, True])
def test_a_split_counts_once_however_it_is_told(importer, publish_split, rows, published):
    if published:
        publish_split(HYUNDAI, "2025-11-17", 5)
    text = lines("일자,구분,종목명,수량,단가", "20251103,매수,현대차,4,1300000", *rows)
    assert importer.book(text) == importer.book(text) == {HYUNDAI: (20, 5_200_000)}


def test_a_split_that_could_be_a_ratio_or_shares_is_asked_about(importer, publish_split):
    text = "date,type,symbol,quantity,price\n2025-11-03,BUY,005380,4,1300000\n2025-11-17,SPLIT,005380,5,"
    preview = importer.preview(text)
    assert preview["questions"] == ["3"]
    assert importer.correct(preview, rows={"3": {"ratio": "5"}})["changes"][0]["quantity"] == 20
    assert (
        importer.correct(preview, rows={"3": {"ratio": None, "quantity": "5"}})["changes"][0]["quantity"] == 9
    )
    publish_split(HYUNDAI, "2025-11-17", 5)
    assert importer.book(text) == {HYUNDAI: (20, 5_200_000)}


@pytest.mark.parametrize(("quantity", "multiple"), [(10, 3), (30, 1)], ids=["as traded", "adjusted"])
def test_a_history_that_allows_for_a_split_is_not_split_again(importer, publish_split, quantity, multiple):
    close = store.view().bars(HYUNDAI).through(date(2025, 11, 3)).close[-1]
    publish_split(HYUNDAI, "2025-11-17", 3)
    text = f"일자,구분,종목명,수량,단가\n20251103,매수,현대차,{quantity},{int(close) * multiple}"
    assert importer.book(text) == {HYUNDAI: (30, 30 * int(close))}


def test_lent_and_renamed_shares_keep_their_cost(importer):
    preview = importer.preview(
        lines(
            "일자,거래유형,상세내용,종목명,수량,단가,잔고",
            "20251001,매수,코스피매수,옛이름,6,40000,6",
            "20251010,출고,종목명변경,옛이름,6,0,0",
            "20251010,입고,종목명변경,카카오,6,55000,6",
            "20251020,출고,대여,카카오,6,60000,0",
            "20251103,입고,대여상환입고,카카오,6,65000,6",
        )
    )
    assert preview["balance_check"]["differences"] == []
    assert importer.confirm(preview) == {KAKAO: (6, 240_000)}


def test_shares_from_another_account_bring_their_cost_or_ask_for_it(importer):
    head = "일자,거래명,종목명,수량,단가"
    arrival = lines(head, "20251104,타사입고,카카오,5,60000", "20251110,매도,카카오,2,62000")
    preview = importer.preview(arrival)
    assert (preview["questions"], preview["counts"]["problem"]) == (["2"], 2)
    assert importer.correct(preview, rows={"2": {"price": "30000"}})["changes"][0]["cost"] == "90000"
    importer.book(lines(head, "20251001,매수,카카오,5,40000", "20251103,타사출고,카카오,5,60000"))
    second = importer.api.post("/api/v1/portfolios", {"name": "둘째", "mode": "tracked"}).json()["id"]
    assert importer.book(arrival, portfolio_id=second) == {KAKAO: (3, 120_000)}


def test_cash_is_booked_and_agrees_with_the_files_own(importer):
    text = lines(
        "일자,거래종류,종목명,수량,단가,거래금액,정산금액,수수료,세금,예수금",
        "20251103,이체입금,,0,0,1000000,1000000,0,0,1000000",
        "20251104,주식매수입고,카카오,10,50000,500000,0,70,0,1000000",
        "20251104,주식매수출금,,0,0,500000,500070,70,0,499930",
        "20251110,배당금입금,카카오,10,0,0,8460,0,1540,508390",
        "20251111,예탁금이용료입금,,0,0,100,90,0,10,508480",
        "20251112,이체출금,,0,0,8000,8000,0,0,500480",
    )
    assert importer.preview(text)["balance_check"] == {"rows": 6, "differences": []}
    assert importer.book(text) == importer.book(text) == {KAKAO: (10, 500_000)}
    assert importer.portfolio.cash == 500_480
    assert [(each.amount, each.tax) for each in importer.records("dividend")] == [(10_000, 1540)]


def test_dollars_are_exchanged_paid_out_and_reinvested(importer):
    importer.book(
        lines(
            "일자,적요,통화,종목코드,수량,단가,거래금액,환율",
            "20251103,입금,KRW,,,,1500000,",
            "20251103,외화매수,USD,,,,1000,1400",
            "20251104,매수,USD,AAPL,4,230,920,1400",
            "20251113,해외배당금입금,USD,AAPL,,,10,1400",
            "20251113,배당세출금,USD,AAPL,,,1.5,1400",
            "20251114,배당재투자매수,USD,AAPL,0.034,250,8.5,1400",
        )
    )
    assert (importer.portfolio.cash, importer.portfolio.dollars) == (100_000, 80)
    assert importer.holdings()["AAPL"][0] == Decimal("4.034")


def test_a_statement_in_sections_is_checked_by_its_positions(importer):
    preview = importer.preview(
        lines(
            "Statement,Header,Field Name,Field Value",
            'Statement,Data,Period,"November 1, 2025 - November 30, 2025"',
            "Open Positions,Header,DataDiscriminator,Currency,Symbol,Quantity,Cost Price",
            "Open Positions,Data,Summary,USD,NVDA,5,190.2",
            "Open Positions,Data,Summary,USD,AAPL,2,150",
            "Trades,Header,Asset Category,Currency,Symbol,Date/Time,Quantity,T. Price,Proceeds,Code",
            'Trades,Data,Stocks,USD,NVDA,"2025-11-04, 09:31:00",5,190,-950,O',
            'Trades,Data,Index Options,USD,NVDA 19DEC25 200 C,"2025-11-04, 09:32:00",1,4,-400,O',
            "Trades,SubTotal,Stocks,USD,NVDA,,5,,-950,",
            "Dividends,Header,Currency,Date,Description,Amount",
            "Dividends,Data,USD,2025-11-13,AAPL(US0378331005) Cash Dividend USD 0.26 per Share,0.52",
            "Dividends,Data,Total,,,0.52",
        )
    )
    assert [(row["action"], row["status"]) for row in preview["rows"]] == [
        ("buy", "new"),
        ("dividend", "new"),
        ("balance", "duplicate"),
        ("balance", "new"),
    ]
    importer.confirm(preview)
    assert importer.averages() == {"NVDA": (5, 190), "AAPL": (2, 150)}


@pytest.mark.parametrize(
    "text",
    [
        "When,Symbol,What,Quantity,Price\n2025-11-03,AAPL,Buy,5,230\n2025-11-20,AAPL,Sell,2,240",
        "Symbol,What,Quantity,Price,Date\nAAPL,B,5,230,2025-11-03\nAAPL,S,2,240,2025-11-03",
        "Date,Symbol,Quantity,Price,Amount\n2025-11-03,AAPL,5,230,-1150\n2025-11-20,AAPL,2,240,480",
    ],
)
def test_a_history_under_unknown_headings_is_still_a_history(importer, text):
    assert read(importer.preview(text)) == [("buy", "AAPL", 5, "230"), ("sell", "AAPL", 2, "240")]


@pytest.mark.parametrize(
    "text",
    [
        "언제,종목명,수량,단가\n2025-11-03,카카오,5,50000\n2025-11-20,카카오,2,60000",
        "종목명,수량,단가,정산금액\n카카오,5,50000,250030",
        "종목명,수량,체결단가\n카카오,5,50000",
    ],
)
def test_a_history_without_sides_asks_and_is_no_balance(importer, text):
    preview = importer.preview(text)
    assert (preview["shape"], preview["counts"]["new"]) == ("trades", 0)


def test_a_running_balance_that_differs_is_told_at_its_first_line(importer):
    preview = importer.preview(
        "일자,구분,종목명,수량,단가,잔고수량,지점\n20251104,매수,카카오,1,50000,16,본점\n20251103,매수,카카오,5,50000,15,본점"
    )
    assert preview["balance_check"]["differences"] == [
        {"line": 3, "symbol": KAKAO, "stated": 15, "computed": 5}
    ]
    assert "15주인데" in preview["notices"][0]
    assert preview["unused_columns"] == ["지점"]


def test_an_unknown_isin_is_asked_about_once_and_remembered(importer, other_user):
    text = (
        "date,side,ISIN,quantity,price\n2025-11-03,buy,US0378331005,2,230\n2025-11-0{},buy,US0378331005,1,230"
    )
    preview = importer.preview(text.format(4))
    assert preview["questions"] == ["2"]
    importer.confirm(importer.correct(preview, rows={"2": {"symbol": "애플"}}))
    assert importer.book(text.format(5))["AAPL"][0] == 4
    assert type(importer)(Api(other_user), other_user).preview(text.format(5))["questions"] == ["2"]


def test_columns_matched_by_hand_are_remembered_for_that_layout(importer):
    importer.correct(
        importer.preview("무엇,몇,얼마\n카카오,5,50000"), columns={"name": 0, "quantity": 1, "price": 2}
    )
    again = importer.preview("무엇,몇,얼마\n현대차,2,250000")
    assert (again["columns_remembered"], read(again)) == (True, [("balance", HYUNDAI, 2, "250000")])
    assert importer.preview("무엇,얼마,몇\n현대차,250000,2")["counts"]["new"] == 0
    importer.correct(again, columns={})
    assert importer.preview("무엇,몇,얼마\n카카오,1,50000")["counts"]["new"] == 0


def test_a_funds_suffix_is_no_ticker(importer):
    [fund, stock] = importer.preview("종목명,수량,단가\nACE 미국30년국채(V),1,9000\n사과(AAPL),1,230")["rows"]
    assert (fund["symbol"], stock["symbol"]) == (None, "AAPL")
    assert "ACE 미국30년국채(V)" in fund["problem"]


def test_an_unlisted_stock_is_booked_if_sold_and_asked_about_if_held(importer):
    text = (
        "date,side,symbol,quantity,price,fx\n2025-03-03,buy,GONE,10,20,1400\n2025-06-03,sell,GONE,{},30,1400"
    )
    held = importer.preview(text.format(4))
    assert held["questions"] == ["2"]
    assert importer.correct(held, rows={"2": {"include": True}})["counts"]["new"] == 2
    importer.book(text.format(10))
    assert stored.replayed(importer.portfolio).sales[0].gain == 140_000


def test_text_that_swells_when_normalised_is_refused_at_its_first_lines(importer):
    line = ",".join(["ﷺ" * 160] * 20) + "\n"
    assert importer.send(line * 1000).json()["code"] == "unreadable_file"
    with pytest.raises(Refusal, match=r"^\d{1,3}번째 줄"):
        delimited.read(line * 1000)


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_the_export_of_a_whole_history_reads_back_exactly(importer, extension):
    held = importer.book(
        lines(
            "일자,적요,통화,종목코드,수량,단가,거래금액,환율",
            "20251103,입금,KRW,,,,1500000,",
            "20251103,외화매수,USD,,,,1000,1400",
            "20251104,매수,USD,AAPL,1.125,230,,1400",
            "20251113,배당금,USD,AAPL,,,0.26,1400",
        )
    )
    first = importer.portfolio
    content = exports.export(first, "history", extension).content
    assert importer.preview(content)["counts"]["new"] == 0
    second = importer.api.post("/api/v1/portfolios", {"name": "둘째", "mode": "tracked"}).json()["id"]
    assert importer.book(content, portfolio_id=second) == held
    assert (importer.portfolio.cash, importer.portfolio.dollars) == (first.cash, first.dollars)


@pytest.mark.parametrize(
    "text",
    [
        lines(
            "Symbol,Side,Status,Filled,Total Qty,Price,Avg Price,Filled Time",
            "AAPL,Buy,Cancelled,0.5,4,@231,230,11/14/2025 09:41:00 EST",
            "AAPL,Buy,Cancelled,0,9,@200,,",
        ),
        lines(
            "TransactionDate,TransactionType,Symbol,Quantity,Amount,Price,Description",
            "11/14/2025,Dividend,AAPL,0.5,-115,0,APPLE INC REINVEST PRICE $ 230",
        ),
        "Action,Time,Ticker,No. of shares,Price / share\nMarket buy,2025-11-14 14:31:00,AAPL,0.5,230",
        "일자 구분 종목명 환율 수량 거래대금 단가\n2025.11.14 구매 애플 1,400.000.5 161,000 322,000",
    ],
    ids=["part of an order", "reinvested", "a time for a date", "a rate run into the quantity"],
)
def test_half_a_share_is_bought(importer, text):
    assert read(importer.preview(text)) == [("buy", "AAPL", 0.5, "230")]
