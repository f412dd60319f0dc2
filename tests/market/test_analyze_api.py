import pytest


def analyze(api, **body):
    return api.post("/api/analyze", body, format="json")


def test_tickers_are_tidied_in_order_and_one_failure_spares_the_rest(api):
    answer = analyze(
        api, tickers=[" nvda ", "", "NOPE", "005930", "NVDA", "KRW=X", "INTC", "삼성전자"]
    ).json()
    results = {result["ticker"]: result for result in answer["results"]}
    assert answer["requested"] == list(results) == ["NVDA", "NOPE", "005930", "KRW=X", "INTC", "삼성전자"]
    assert [each["status"] for each in results.values()] == ["ok", "error", "ok", "error", "error", "ok"]
    payload = results["005930"]["payload"]
    assert (payload["ticker"], payload["symbol"], payload["source"]) == ("005930", "005930.KS", "simulated")
    assert "NOPE" in results["NOPE"]["detail"]
    assert "종가만" in results["KRW=X"]["detail"]
    assert "시세가 없어요" in results["INTC"]["detail"]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"tickers": []},
        {"tickers": "AAPL"},
        {"tickers": {"AAPL": 1}},
        {"tickers": [5930]},
        {"tickers": [None]},
        {"tickers": [" "]},
        {"tickers": [f"T{number}" for number in range(501)]},
        {"tickers": ["AAPL"], "windows": {"rsi_window": 1}},
        {"tickers": ["AAPL"], "windows": {"macd_fast": 40}},
        {"tickers": ["AAPL"], "windows": {"bollinger_std": "nan"}},
        {"tickers": ["AAPL"], "windows": {"rsi": 9}},
    ],
)
def test_a_bad_request_names_its_field(api, body):
    response = analyze(api, **body)
    assert response.status_code == 400
    assert next(iter(response.json()["fields"])).startswith("windows" if "windows" in body else "tickers")


def test_a_request_overrides_the_settings_windows(api, settings):
    settings.INDICATOR_WINDOWS = settings.INDICATOR_WINDOWS | {"macd_fast": 12, "macd_slow": 30}
    windows = {"macd_slow": 26, "ma_windows": [5], "ma_tail": 3}
    daily = analyze(api, tickers=["AAPL"], windows=windows).json()["results"][0]["payload"]["daily"]
    assert (daily["macd"]["fast"], daily["macd"]["slow"]) == (12, 26)
    assert {name: len(values) for name, values in daily["ma_av"].items()} == {"ma5": 3}


def test_it_needs_a_login(db, client):
    assert client.post("/api/analyze", {"tickers": ["AAPL"]}, "application/json").status_code == 401
