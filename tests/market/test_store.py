"""Loading a recorded folder, and seeing nothing of it before its time."""

import gzip
from datetime import date, datetime
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from market import instruments, store
from market.errors import BadRecording, NoData, UnknownSymbol
from market.providers import recorded

pytestmark = pytest.mark.market("empty")

SAMSUNG = "005930.KS"
FILES = {
    "instruments.csv": """symbol,code,name,type,market,currency,industry,dart_corp_code
        005930.KS,005930,삼성전자,stock,KOSPI,KRW,반도체와반도체장비,00126380
        NVDA,NVDA,Nvidia,stock,US,USD,Semiconductors,
        KRW=X,KRW=X,USD/KRW,fx,OTHER,KRW,,""",
    "bars/005930.KS.csv.gz": """date,open,high,low,close,volume
        2025-12-22,1000,1050,990,1010,7
        2025-12-23,1020,1090,1000,1080,8
        2025-12-24,1100,1200,950,1150,9
        2025-12-29,1160,1170,1150,1165,9""",
    "bars/NVDA.csv": """date,open,high,low,close,volume
        2025-12-23,18,19,17,18.921,100
        2025-12-24,19,20,18,19.5,100""",
    "bars/KRW=X.csv": "date,open,high,low,close,volume\n2025-12-23,,,,1478.9,\n2025-12-24,,,,1483.4,",
    "actions.csv": "date,symbol,kind,value\n2025-12-24,NVDA,split,10",
    "flows.csv": "date,symbol,unit,foreign_net,individual_net\n2025-12-24,005930.KS,shares,-5,",
    "fundamentals.csv": "as_of,symbol,per,pbr\n2025-12-24,005930.KS,,1.9",
    "financials.csv": "symbol,fiscal_year,basis,revenue\n005930.KS,2024,OFS,1\n005930.KS,2024,CFS,2",
    "macro.csv": "date,series,value,unit,frequency\n2025-11-01,us_cpi,325,index,monthly",
    "headlines.csv": """date,published_utc,title,tickers
        2025-12-24,2025-12-24T01:00:00Z,반도체 훈풍,005930.KS NVDA
        2025-12-23,,Stocks close higher,""",
    "filings.csv": "date,symbol,receipt,title\n2025-12-23,005930.KS,1,주요사항보고서",
    "companies.csv": "as_of,symbol,founded\n2025-12-23,005930.KS,1969-01-13",
    "calendar.csv": """id,date_et,datetime_utc,title,impact,forecast,previous,actual
        1,2025-12-24,2025-12-24T13:30:00Z,Claims,3,220K,224K,214K
        2,2025-12-31,2025-12-31T13:30:00Z,Final Claims,3,215K,214K,199K""",
}


def write(folder, changes=None, save=str.encode):
    for name, text in (FILES | (changes or {})).items():
        content = save("\n".join(line.strip() for line in text.splitlines()) + "\n")
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)
    return folder


def at(text):
    return store.view(datetime.fromisoformat(f"2025-{text}+09:00"))


@pytest.fixture
def folder(db, tmp_path):
    recorded.load(write(tmp_path))
    return tmp_path


def test_a_day_shows_its_open_while_it_runs_and_the_rest_at_its_close(folder):
    before, during, after = at("12-24T08:59"), at("12-24T15:29"), at("12-24T15:30")
    assert [view.quote(SAMSUNG).price for view in (before, during, after)] == [1080, 1100, 1150]
    assert [view.base_price(SAMSUNG) for view in (before, during, after)] == [1080, 1080, 1150]
    assert [len(view.bars(SAMSUNG)) for view in (before, during, after)] == [2, 2, 3]
    running = during.bars(SAMSUNG, running=True)
    assert (running.high[-1], running.low[-1], str(running.volume[-1])) == (1100, 1100, "nan")
    assert during.range_since(SAMSUNG, before.at) == (1100, 1100)
    assert after.range_since(SAMSUNG, during.at) == (950, 1200)
    assert at("12-25T12:00").range_since(SAMSUNG, after.at) is None


def test_a_price_is_stale_on_a_day_that_it_missed_but_not_on_a_holiday(folder):
    stale = [at(moment).quote(SAMSUNG).stale for moment in ("12-25T12:00", "12-26T10:00", "12-29T10:00")]
    assert stale == [False, True, False]


def test_the_days_exchange_rate_is_fixed_in_the_morning(folder):
    assert [str(at(moment).usd_krw().price) for moment in ("12-24T08:00", "12-24T09:00")] == [
        "1478.9",
        "1483.4",
    ]


def test_prices_are_as_they_traded_until_a_split_has_happened(folder):
    before, after = at("12-24T23:29"), at("12-24T23:30")
    assert (before.quote("NVDA").price, before.actions(["NVDA"])) == (Decimal("189.21"), [])
    assert (after.quote("NVDA").previous_close, after.actions(["NVDA"])[0].value) == (Decimal("18.921"), 10)


@pytest.mark.parametrize(
    ("read", "hidden", "shown"),
    [
        (lambda view: view.flows(SAMSUNG), "12-24T15:29", "12-24T15:30"),
        (lambda view: view.valuations([SAMSUNG]), "12-24T15:29", "12-24T15:30"),
        (lambda view: view.financials(SAMSUNG), "03-31T12:00", "04-01T00:00"),
        (lambda view: view.macro("us_cpi"), "12-18T12:00", "12-19T08:00"),
        (lambda view: view.headlines("NVDA"), "12-24T09:59", "12-24T10:00"),
        (lambda view: view.headlines(), "12-24T06:00", "12-24T07:00"),
        (lambda view: view.filings(SAMSUNG), "12-23T18:00", "12-24T00:00"),
        (lambda view: view.company(SAMSUNG), "12-23T18:00", "12-24T00:00"),
    ],
)
def test_a_fact_counts_from_its_release(folder, read, hidden, shown):
    assert not read(at(hidden))
    assert read(at(shown))


def test_the_calendar_keeps_a_result_back_even_from_the_next_releases_previous(folder):
    def figures(moment):
        return [(e.previous, e.actual) for e in at(moment).calendar(date(2025, 12, 24), date(2025, 12, 31))]

    assert figures("12-24T22:29") == [("224K", ""), ("", "")]
    assert figures("12-24T22:30") == [("224K", "214K"), ("214K", "")]


def test_what_is_missing_stays_missing(folder):
    view = at("12-25T12:00")
    assert (view.valuation(SAMSUNG).per, view.flows(SAMSUNG)[0].individual_net) == (None, None)
    assert [statement.basis for statement in view.financials(SAMSUNG)] == ["CFS"]
    assert view.closes([SAMSUNG, "NVDA", "AAPL"], 3).isna().sum().to_dict() == {SAMSUNG: 0, "NVDA": 1}
    assert list(view.quotes(["AAPL", "NOPE", "NVDA"])) == ["NVDA"]
    with pytest.raises(NoData):
        at("12-22T08:00").quote(SAMSUNG)
    with pytest.raises(UnknownSymbol):
        view.quote("NOPE")


def test_many_quotes_and_a_walk_through_time_cost_one_read(folder):
    symbols, view = [each.symbol for each in instruments.with_prices()], at("12-29T16:00")
    with CaptureQueriesContext(connection) as queries:
        assert len(view.quotes(symbols)) == 3
        assert view.as_of(at("12-22T16:00").at).quote(SAMSUNG).price == 1010
    assert len(queries) == 1


def test_loading_again_is_one_query_unless_the_folder_changed(folder):
    with CaptureQueriesContext(connection) as queries:
        recorded.load(folder)
    assert len(queries) == 1
    assert at("12-23T16:00").quote(SAMSUNG).price == 1080
    recorded.load(write(folder, {"bars/005930.KS.csv.gz": "date,close\n2025-12-23,2000"}))
    assert at("12-23T16:00").quote(SAMSUNG).price == 2000


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("cp949"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: ("\n" + text.replace(",", " ; ") + ";;\n\n").encode(),
        lambda text: ("Saved for you, on Monday\n\n" + text.replace(",,,,", ",N/A,N/A,N/A,")).encode(),
        lambda text: text.replace(",005930,", ",5930,").replace(",00126380", ",126380").encode(),
        lambda text: text.replace(",1080,", ',"1,080",').replace("2025-12-23,", "2025. 12. 23,").encode(),
    ],
)
def test_files_read_the_same_after_a_spreadsheet_saved_them(db, tmp_path, save):
    recorded.load(write(tmp_path, save=save))
    samsung = instruments.resolve("005930")
    assert (samsung.name, samsung.dart_corp_code) == ("삼성전자", "00126380")
    assert at("12-24T08:00").bars(SAMSUNG).close.tolist() == [1010, 1080]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "bars/NVDA.csv",
            "date,close\n2025-12-23,1\n2025-12-24,#DIV/0!",
            "NVDA.csv, line 3: close is not a number",
        ),
        ("bars/NVDA.csv", "date,close\n12/11/2025,1", "line 2: date is not a date"),
        ("bars/NVDA.csv", "date,close\n2025-12-23,1,080", "more cells"),
        ("bars/NVDA.csv", "day,price\n", "no header with the columns date, close"),
        ("bars/WHO.csv", "date,close\n2025-12-23,1", "WHO.csv has no row in instruments.csv"),
        ("actions.csv", "date,symbol,kind,value\n2025-12-24,NVDA,merger,1", "neither split nor dividend"),
        ("flows.csv", "date,symbol,unit,foreign_net\n2025-12-24,NVDA,shares,1e30", "does not fit"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(folder, name, text, cause):
    with pytest.raises(BadRecording, match=cause):
        recorded.load(write(folder, {name: text}))
    assert at("12-24T12:00").quote("NVDA").price == Decimal("189.21")


def test_a_folder_that_is_no_market(db, tmp_path):
    with pytest.raises(BadRecording, match=r"needs instruments\.csv"):
        recorded.load(tmp_path / "nowhere")
