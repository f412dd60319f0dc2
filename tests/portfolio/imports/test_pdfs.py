import logging

import pytest

from portfolio.imports.models import Import
from tests.portfolio.imports.pdfs import STYLES, locked_statement, pdf

HEADINGS = "거래일자|거래구분|종목명(종목코드)|환율|거래수량|거래대금|단가|수수료|변제/\n연체합|잔고"
IN_WON = [
    HEADINGS,
    *(f"2025.11.03|구매|KODEX 200\n(A069500)||1|55,000|55,000|8|0|{held}" for held in range(1, 31)),
    "2025.11.05|판매|KODEX 200(A069500)||10|560,000|56,000|80|0|20",
    "합계|||||2,210,000||320||",
]
IN_DOLLARS = [
    HEADINGS,
    "2025.11.04|구매|애플\n(US0378331005)|1,400.00|2|644,000\n($ 460.00)|322,000\n($ 230.00)|0\n($ 0.00)|0|2",
]
STATEMENT = (("원화 거래내역", IN_WON), ("달러 거래내역", IN_DOLLARS))


@pytest.mark.parametrize("style", STYLES)
def test_a_statement_of_two_sections_over_several_pages(importer, style):
    preview = importer.preview(pdf(*STATEMENT, style=style))
    assert preview["balance_check"] == {"rows": 32, "differences": []}
    assert importer.confirm(preview) == {"069500.KS": (20, 1_100_000), "AAPL": (2, 644_000)}


@pytest.mark.parametrize(
    "rows",
    [
        [
            "거래일자|종목번호|수량|수수료",
            "거래종류|종목명|단가|제세금합",
            "2025/11/03|A035720|4|30",
            "주식매수입고|카카오|50,000|0",
        ],
        [
            "거래일자\n거래종류|종목번호\n종목명|수량\n단가|수수료\n제세금합",
            "2025/11/03\n주식매수입고|A035720\n카카오|4\n50,000|30\n0",
        ],
    ],
    ids=["in rows", "in cells"],
)
def test_records_of_two_lines(importer, rows):
    assert importer.book(pdf(("거래내역", rows), style="ruled")) == {"035720.KS": (4, 200_000)}


def test_a_password_is_asked_for_and_kept_nowhere(importer, caplog):
    caplog.set_level(logging.DEBUG)
    locked = locked_statement("q900101z")
    assert importer.send(locked).json()["code"] == "password_needed"
    assert importer.send(locked, password="틀린 암호").json()["code"] == "wrong_password"
    preview = importer.preview(locked, password="q900101z")
    assert preview["counts"]["new"] == 1
    assert "q900101z" not in f"{preview} {caplog.text} {list(Import.objects.values())}"


def test_a_pdf_with_no_text_or_too_many_pages_is_refused(importer, settings):
    assert "그림" in importer.send(pdf(("", ["|"]), numbered=False)).json()["detail"]
    settings.IMPORT_MAX_PDF_PAGES = 1
    assert importer.send(pdf(*STATEMENT)).json()["code"] == "too_many_pages"
