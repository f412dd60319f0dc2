"""The clients against replies that the services gave."""

from datetime import date

import orjson
import pytest

from market.providers import dart
from market.providers.kis import quotations
from tests.support import loopback


@pytest.fixture
def recorded_dart(shared, settings):
    files = {
        "/company.json": "company",
        "/list.json": "disclosure_list",
        "/fnlttSinglAcnt.json": "financials",
    }
    with loopback.serving(
        lambda path, *_: (200, (shared / "replies" / "dart" / f"{files[path]}.json").read_bytes())
    ) as settings.DART_URL:
        yield


@pytest.fixture
def recorded_kis(shared, kis, at_kis, settings):
    settings.KIS_DATA_HOST = "kis_mock"
    settings.KIS_DATA_APP_KEY, settings.KIS_DATA_APP_SECRET = at_kis.app_key, at_kis.app_secret
    for name, tr_id in (("inquire-price", "FHKST01010100"), ("inquire-investor", "FHKST01010900")):
        reply = orjson.loads((shared / "replies" / "kis" / f"{name}.json").read_bytes())
        kis.routes[quotations.PREFIX + name] = (lambda *_, reply=reply: reply, tr_id, tr_id)


def test_dart(recorded_dart):
    company = dart.company("00126380")
    assert (company.founded, company.website) == (date(1969, 1, 13), "https://www.samsung.com/sec")
    filing = dart.filings("00126380", date(2024, 1, 1), date(2024, 1, 31))[0]
    assert filing.date == date(2024, 1, 31) and filing.url.endswith("rcpNo=20240131000326")
    statements = {(each.fiscal_year, each.basis): each for each in dart.statements("00126380", 2023)}
    assert statements.keys() == {(year, basis) for year in (2021, 2022, 2023) for basis in ("CFS", "OFS")}
    latest = statements[2023, "CFS"]
    assert (latest.net_income, latest.equity) == (15_487_100_000_000, 363_677_865_000_000)
    assert (latest.date, statements[2023, "OFS"].operating_income) == (date(2024, 3, 12), -11_526_297_000_000)


def test_kis(recorded_kis):
    found = quotations.quotation("000660")
    assert (found.multiples.price, found.multiples.per, found.multiples.pbr) == (128_500, 19.67, 1.72)
    assert (found.day_so_far, found.sector_name) == ((128_500, 130_000, 128_500, 2_669_075), "전기.전자")
    flow = quotations.flows("000660")[0]
    assert (flow.date, flow.foreign_net, flow.individual_net) == (date(2022, 1, 13), 797_458, -287_624)
