import csv
import io
from pathlib import Path

import openpyxl
import pytest
from django.utils import translation

from market import instruments
from market.models import Instrument
from portfolio import exports, portfolios

SAMPLES = Path(__file__).with_name("samples")


def record(api, kind, **fields):
    return api.post("/api/v1/records", {"kind": kind, **fields})


def test_records_by_hand_move_the_stated_cash_and_are_not_imported_again(api, importer, account):
    record(api, "deposit", amount="1000000", day="2025-11-01")
    record(api, "buy", symbol="삼성전자", quantity=10, price=71000, fee=100, day="2025-11-03")
    record(api, "dividend", symbol="005930", amount=3610, tax=550)
    assert record(api, "sell", symbol="005930", quantity=11, price=1).json()["code"] == "not_enough_shares"
    assert "price" in record(api, "buy", symbol="005930", quantity=1).json()["fields"]
    assert record(api, "deposit", amount=1, portfolio_id=account.pk).json()["code"] == "not_tracked"
    assert importer.book("일자,구분,종목명,수량,단가\n20251103,매수,삼성전자,10,71000") == {
        "005930.KS": (10, 710_000)
    }
    assert importer.portfolio.cash == 1_000_000 - 710_100 + 3_060


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("table", ["holdings", "trades"])
def test_an_export_imports_back_to_the_same_holdings(api, importer, user, table, extension, language):
    for name in ("mirae_domestic.csv", "mirae_overseas.csv", "holdings.csv", "plain.csv"):
        importer.book((SAMPLES / name).read_bytes())
    record(api, "sell", symbol="005930", quantity=7, price=99_900, day="2025-12-10")
    record(api, "buy", symbol="AAPL", quantity="0.125", price="270.33", rate="1471.3")
    record(api, "dividend", symbol="AAPL", amount="25.40", tax=5600, day="2025-11-13")
    held = importer.holdings()
    with translation.override(language):
        content = exports.export(importer.portfolio, table, extension).content

    assert importer.book(content) == held
    fresh = portfolios.open_portfolio(user, "fresh", "tracked")
    assert importer.book(content, portfolio_id=fresh.pk) == held


def test_excel_gets_hangul_zeros_and_no_formula(api, importer):
    importer.book("symbol,quantity,price\n005930,1,71000")
    assert (
        "A005930,삼성전자".encode() in api.get("/api/v1/exports/holdings.csv", HTTP_ACCEPT="text/csv").content
    )
    assert "내역.csv" in api.get("/api/v1/exports/audit.csv").content.decode()
    Instrument.objects.filter(pk="005930.KS").update(name="=1+1")
    instruments.forget()
    try:
        as_csv, as_xlsx = (api.get(f"/api/v1/exports/holdings.{kind}").content for kind in ("csv", "xlsx"))
    finally:
        Instrument.objects.filter(pk="005930.KS").update(name="삼성전자")
        instruments.forget()
    assert as_csv.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(as_csv.decode())))[1][1] == "'=1+1"
    code, name = openpyxl.load_workbook(io.BytesIO(as_xlsx)).active[2][:2]
    assert (code.value, name.value, name.data_type) == ("005930", "=1+1", "s")


def test_a_sale_with_no_known_cost_is_named_and_left_out_of_the_tax(api, importer):
    importer.book("symbol,quantity,price\nNVDA,5,100")
    importer.book("date,side,symbol,quantity,price,환율\n2025-11-04,sell,NVDA,500,190,1400")
    estimate = api.read("overseas-tax")
    assert estimate["tax"] == "0"
    assert "NVDA" in estimate["warnings"][0]
