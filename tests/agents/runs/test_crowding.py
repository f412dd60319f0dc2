def test_more_runs_than_connections_all_finish(start_product):
    """A run that kept its connection while its parallel nodes waited for one would stall them all."""
    product = start_product(settings={"HAMA_DB_POOL_SIZE": "3", "HAMA_BRIEFING_SCHEDULED": "false"})
    investor = product.new_investor()
    runs = [
        investor.submit(path, **body)
        for symbol in ("005930", "000660", "005380", "035420", "035720", "NVDA")
        for path, body in (
            ("research", {"symbol": symbol, "analysis_depth": "comprehensive"}),
            ("briefings", {"date": "20251222", "user_tickers": ["AAPL"]}),
        )
    ]
    assert {investor.read(f"runs/{run['id']}?wait=60")["status"] for run in runs} == {"done"}
    assert "lost the database" not in product.output()
