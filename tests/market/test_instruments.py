import csv
import unicodedata
from collections import Counter

import pytest
from django.utils import translation

from market import instruments, listing, sectors
from market.errors import UnknownSymbol
from market.models import Instrument
from market.names import normalise


def test_every_way_of_naming_a_stock(db):
    names = {
        "005930.KS": [
            "005930.ks",
            " 005930 ",
            "A005930",
            "００５９３０",
            "삼성 전자",
            "삼전",
            "samsung electronics",
        ],
        "247540.KQ": ["247540", unicodedata.normalize("NFD", "에코프로비엠")],
        "0126Z0.KS": ["0126z0"],
        "BRK-B": ["brk.b", "버크셔"],
        "010950.KS": ["s-oil", "에쓰오일"],
    }
    for symbol, spellings in names.items():
        assert {instruments.resolve(spelling).symbol for spelling in spellings} == {symbol}


def test_nothing_is_guessed(db):
    with pytest.raises(UnknownSymbol, match=r"247540\.KQ"):
        instruments.resolve("247540.KS")
    for text in ("삼성", "5930", "", "..."):
        with pytest.raises(UnknownSymbol):
            instruments.resolve(text)


def test_search_puts_the_likeliest_first(db):
    best = {
        "ㅅㅅㅈㅈ": "005930.KS",
        "삼성ㅈ": "005930.KS",
        "카카": "035720.KS",
        "에코프로비에": "247540.KQ",
        "에코프로": "086520.KQ",
        "hyn": "000660.KS",
        "0059": "005930.KS",
        "v": "V",
    }
    assert {query: instruments.search(query)[0].symbol for query in best} == best
    assert len(instruments.search("삼성", limit=3)) == 3
    assert instruments.search("[a-z]*") == instruments.search(" ") == []


@pytest.mark.market("empty")
def test_a_name_listed_by_another_process_is_found_at_once(db):
    listing.install_builtin()
    instruments.get("AAPL")
    Instrument.objects.bulk_create([Instrument(symbol="NEW", code="NEW", name="새내기", market="US")])
    assert instruments.resolve("새내기").symbol == "NEW"


def test_labels_follow_the_language(db):
    nvidia = instruments.get("NVDA")
    labels = (lambda: nvidia.label, lambda: sectors.sector_label(nvidia.sector))
    assert [label() for label in labels] == ["엔비디아", "정보기술"]
    with translation.override("en"):
        assert [label() for label in labels] == ["Nvidia", "Information Technology"]


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("반도체주", ("industry", "semiconductors")),
        ("chip stocks", ("industry", "semiconductors")),
        ("담배 회사", ("industry", "tobacco")),
        ("조선업", ("industry", "shipbuilding")),
        ("IT", ("sector", "Information Technology")),
        ("금융 관련주", ("sector", "Financials")),
        ("주식", None),
    ],
)
def test_finding_a_sector_or_an_industry(text, group):
    assert sectors.find_group(text) == group


def test_no_two_built_in_stocks_share_a_name():
    known = listing.well_known()
    names = Counter(
        name for each in known for name in set(map(normalise, [each.name, each.name_en, *each.nicknames]))
    )
    assert [name for name, count in names.items() if count > 1] == []
    assert all(each.sector and each.industry for each in known if each.type == "stock")


def test_the_built_in_list_agrees_with_the_exchanges_listing(shared):
    with (shared / "market" / "instruments.csv").open(encoding="utf-8") as file:
        listed = {row["symbol"]: row for row in csv.DictReader(file)}
    differences = []
    for each in listing.well_known():
        fields = ["code", "type", "market", "currency"]
        if each.type == "stock":
            fields += ["sector", "name"] if each.exchange == "KRX" else ["sector"]
        row = listed[each.symbol]
        differences += [
            (each.symbol, row[name]) for name in fields if row[name] not in ("", getattr(each, name))
        ]
    assert differences == []
    assert {row["industry"] for row in listed.values() if not sectors.industry_of(row["industry"])} == {""}
