from datetime import date

import pytest
from django.template import Context, Template

from queries import cells, periods, registry, rendering


def drawn(result):
    return Template("{% load results %}{% query_result result %}").render(Context({"result": result}))


def test_rest_lists_each_query_with_its_schema(api):
    listed = {query["name"]: query for query in api.read("queries")["results"]}
    assert listed.keys() == registry.everything().keys()
    assert all(query["description"] for query in listed.values())
    assert listed["quote"]["arguments"]["required"] == ["symbols"]


def test_names_and_periods_come_back_resolved(api):
    result = api.post("/api/v1/queries/quote", {"symbols": ["삼전", "005930", "aapl"], "period": "1w"}).json()
    assert result["arguments"] == {
        "symbols": ["005930.KS", "AAPL"],
        "start": "2025-12-18",
        "end": "2025-12-24",
    }
    assert api.post("/api/v1/queries/quote", result["arguments"]).json() == result


@pytest.mark.parametrize(
    ("name", "arguments", "status", "code"),
    [
        ("horoscope", {}, 404, "not_found"),
        ("quote", {}, 400, "invalid"),
        ("quote", {"symbols": [5930]}, 400, "invalid"),
        ("quote", {"symbols": ["AAPL"] * 31}, 400, "invalid"),
        ("quote", {"symbols": ["AAPL"], "colour": "red"}, 400, "invalid"),
        ("quote", {"symbols": ["AAPL"], "start": "0001-01-01"}, 400, "invalid"),
        ("quote", {"symbols": ["AAPL"], "start": "2025-02-01", "end": "2025-01-01"}, 400, "invalid"),
        ("quote", {"symbols": ["없는회사"]}, 400, "unknown_symbol"),
    ],
)
def test_bad_input_is_refused(api, name, arguments, status, code):
    response = api.post(f"/api/v1/queries/{name}", arguments)
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_a_result_is_drawn_written_and_cited_from_its_json(db):
    result = registry.run("quote", None, {"symbols": ["005930.KS", "AAPL"]})
    fact = next(fact for fact in cells.facts(result) if fact.ref == "rows.1.price")
    assert (fact.subject, fact.measure, fact.period) == ("애플", "가격", "12월 23일(화)")
    for shown in (drawn(result), rendering.text(result)):
        assert fact.shown in shown
        assert "가상" in shown or "시뮬레이션" in shown


def test_text_in_a_result_stays_text(db):
    result = registry.run("quote", None, {"symbols": ["005930.KS", "AAPL"]})
    result["rows"][0] |= {"name": "<script>", "url": "javascript:alert(1)"}
    assert "<script>" not in drawn(result)
    assert "javascript:" not in drawn(result)


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("yesterday", "2026-03-30", "2026-03-30"),
        ("ytd", "2026-01-01", "2026-03-31"),
        ("1m", "2026-03-01", "2026-03-31"),
        ("2w", "2026-03-18", "2026-03-31"),
        ("last_week", "2026-03-23", "2026-03-29"),
        ("last_month", "2026-02-01", "2026-02-28"),
        ("last_quarter", "2025-10-01", "2025-12-31"),
        ("next_year", "2027-01-01", "2027-12-31"),
    ],
)
def test_named_periods(name, start, end):
    period = periods.named(name, date(2026, 3, 31))
    assert (str(period.start), str(period.end)) == (start, end)


def test_one_year_of_history_is_not_a_plural(api):
    api.patch("/api/v1/profile", {"language": "en"})
    asked = {"symbols": ["005930.KS"], "kind": "frequency", "change": -0.02, "period": "1y"}
    assert api.post("/api/v1/queries/history", asked).json()["sentence"].startswith("In 1 year, ")
