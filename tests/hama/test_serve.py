"""The real `hama serve`, with every source on a stand-in."""

import pytest

from benchmarks.harness import crowd
from benchmarks.harness.product import eventually

# Only the listing knows it, so its name, sector and figures all come from the sources.
NAME, SYMBOL = "가상제약", "999990.KQ"


def research(investor, name):
    run = investor.run("research", symbol=name, analysis_depth="comprehensive")
    assert run["status"] == "done", run
    return run["research_result"]


def buy(investor, name, quantity):
    run = investor.run("trades", symbol=name, side="BUY", quantity=quantity)
    investor.submit(f"approvals/{run['approval_id']}/approve")
    eventually(lambda: investor.read(f"runs/{run['id']}")["status"] == "done", 60, "the fill")


def states(product):
    return dict(product.query("SELECT source, status FROM market_sourcehealth"))


@pytest.mark.parametrize("with_keys", [False, True], ids=["no key", "every key"])
def test_from_a_search_to_a_fill_and_then_with_every_source_down(start_serve, stand_ins, with_keys):
    product = start_serve(HAMA_LOG_LEVEL="DEBUG", **stand_ins.keys if with_keys else {})
    [investor] = crowd.gather(product, 1)
    investor.follow_redirects = True
    eventually(lambda: SYMBOL in investor.page(f"/stocks?q={NAME}"), 90, "the listing")

    report = research(investor, NAME)
    figures = report["fundamental_data"]
    assert (figures["per"], figures["roe_pct"]) == ((21.3, 11) if with_keys else (4, 12.5))
    assert report["company_data"]["sector"] == "Health Care"
    assert report["trading_flow_analysis"]["foreign_investor"] and report["consensus"]
    assert "대규모 수주" in str(report["information_analysis"])
    assert ("자기주식" in str(report["information_analysis"])) == with_keys
    assert bool(report["macro_analysis"]["rates"]) == with_keys

    buy(investor, NAME, 100)
    [holding] = investor.read("portfolio")["holdings"]
    assert (holding["symbol"], float(holding["quantity"])) == (SYMBOL, 100)
    assert investor.run("risk")["risk_result"]["risk_level"] != "unknown"
    plan = investor.run("rebalances", caps=[{"scope": "stock", "target": NAME, "limit": 0.01}])
    assert plan["approval_id"], plan["final_response"]
    investor.submit(f"approvals/{plan['approval_id']}/reject")

    stand_ins.fail()
    product.query("DELETE FROM market_fetch")
    assert research(investor, NAME)["fundamental_data"]["per"] == figures["per"]
    unpriced = investor.run("trades", symbol="가상레저", side="BUY", quantity=1)
    assert not unpriced["approval_id"] and "Yahoo" in unpriced["final_response"]["text"]
    assert len(investor.read("orders")["results"]) == 1

    doctor = product.command("doctor")
    assert doctor.returncode == 1 and "ok    Worker" in doctor.stdout
    asked = {"yahoo", "yahoo_facts", "yahoo_news", "kis_listing", "naver_flows", "google_news"}
    asked |= {"kis", "dart", "ecos", "naver_news"} if with_keys else set()
    assert {states(product)[source] for source in asked} == {"outage"}

    log = product.output() + doctor.stdout + doctor.stderr
    assert "yahoo failed" in log and "Traceback" not in log
    # Not even one that the log's own filter had to hide.
    assert not [key for key in (*stand_ins.keys.values(), "crtfc_key", "StatisticSearch") if key in log]
