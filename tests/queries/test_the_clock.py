"""Every market query, with each kind of argument, can be drawn and knows nothing later than the clock."""

import re
from datetime import date, datetime

import pytest
from django.db import transaction
from django.template import Context, Template
from django.utils import translation

from market import clock, listing, models, series
from queries import cells, measures, registry, rendering
from tests.support.investors import give

AT = datetime.fromisoformat("2025-12-23T19:00:00+09:00")
STOCKS = ["005930.KS", "AAPL"]
KEYS = list(measures.CATALOGUE)
FOCUSES = {
    "market": ("overview", "sectors", "movers", "gainers", "losers", "breadth", "rates", "commodities"),
    "financials": ("results", "revenue", "profit", "margin", "growth", "debt", "estimates", "business"),
}
QUESTIONS = [
    ("quote", {"symbols": [*STOCKS, "KRW=X", "^TNX", "BTC-USD"]}),
    *(("compare", {"symbols": STOCKS, "measures": KEYS[at : at + 20]}) for at in range(0, len(KEYS), 20)),
    ("compare", {"symbols": ["AAPL"], "measures": ["macd", "ma_50", "volume"]}),
    ("screen", {"preset": "growth"}),
    ("screen", {"among": "holdings", "sort": "return", "period": "this_year"}),
    ("screen", {"filters": [{"measure": "per", "max": 0.1}]}),
    *(("move", {"symbol": each}) for each in (*STOCKS, "^KS11", "KRW=X", "^TNX")),
    ("move", {"symbol": "AAPL", "period": "this_month", "against": "005930.KS"}),
    *(
        ("news", each)
        for each in ({}, {"market": "US"}, {"sector": "반도체"}, {"filings": True, "period": "1y"})
    ),
    *(("market", {"focus": focus}) for focus in FOCUSES["market"]),
    ("market", {"market": "US", "period": "this_month"}),
    *(("flows", each) for each in ({}, {"symbols": STOCKS}, {"mine": True, "period": "this_month"})),
    *(
        ("calendar", each)
        for each in ({}, {"about": "cpi"}, {"symbols": STOCKS}, {"mine": True}, {"edge": "last"})
    ),
    ("calendar", {"period": "next_month"}),
    *(("financials", {"symbols": STOCKS, "focus": focus}) for focus in FOCUSES["financials"]),
    *(
        ("history", {"symbols": STOCKS, "kind": kind, "start": "2021-01-01", "end": "2026-12-31"})
        for kind in ("level", "frequency", "correlation", "preferred", "seasonality", "drawdown")
    ),
]
PAGE = Template("{% load results %}{% query_result result %}")


def forget_the_future():
    for model in (
        each for each in vars(models).values() if isinstance(each, type) and models.Fact in each.__bases__
    ):
        later = model.objects.filter(known_at__gt=AT)
        later.update(actual="") if model is models.CalendarEvent else later.delete()
    for symbol, stored in series.load(series.symbols()).items():
        in_seoul = symbol.endswith((".KS", ".KQ", "KRW=X")) or symbol.startswith("^K")
        series.save(symbol, stored.bars.through(date(2025, 12, 23 if in_seoul else 22)), stored.source)


def test_no_answer_changes_when_the_future_is_deleted(user, account):
    clock.set_to(AT)
    for symbol in STOCKS:
        give(account, symbol, 1)
    before = [registry.run(name, user, arguments) for name, arguments in QUESTIONS]
    with transaction.atomic():
        forget_the_future()
        after = [registry.run(name, user, arguments) for name, arguments in QUESTIONS]
        transaction.set_rollback(True)
    assert [asked for asked, one, other in zip(QUESTIONS, before, after, strict=True) if one != other] == []


def check(result):
    assert result["sentence"].strip(), result["arguments"]
    assert not re.search(
        r"None(?! of)|\bnan\b", rendering.text(result) + PAGE.render(Context({"result": result}))
    )
    assert all(fact.shown for fact in cells.facts(result) if fact.value != "")
    for question in result["next"]:
        registry.get(question["query"]).read(question["arguments"])


@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_answer_can_be_drawn_and_followed(user, account, language):
    give(account, "005930.KS", 1)
    with translation.override(language):
        for name, arguments in QUESTIONS:
            check(registry.run(name, user, arguments))


@pytest.mark.parametrize(
    "days",
    [
        {"end": "1980-01-05"},
        {"period": "next_month"},
        {"end": "2025-12-21"},
        {"start": "2001-01-01", "end": "2001-06-30"},
    ],
)
def test_days_without_data_get_an_answer_that_says_so(user, days):
    for name, arguments in QUESTIONS:
        if name != "financials" and not {"period", "start"} & arguments.keys():
            check(registry.run(name, user, arguments | days))


@pytest.mark.market("empty")
def test_an_empty_store_gives_gaps_and_no_figures(db):
    listing.install_builtin()
    for name, arguments in QUESTIONS:
        if not {"mine", "among"} & arguments.keys():
            result = registry.run(name, None, arguments)
            check(result)
            assert name == "calendar" or not [
                fact for fact in cells.facts(result) if fact.ref.startswith("rows")
            ]
