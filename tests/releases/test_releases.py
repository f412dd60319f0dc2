"""Each release's saved database opens under today's code, and its paused runs finish."""

import re
import zipfile

import pytest

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import prepared
from tests.releases.make import FOLDER, INVESTORS, SETTINGS

RELEASES = sorted(FOLDER.glob("*.zip"))
RESULTS = {"trade": "trading_result", "rebalance": "portfolio_result", "strategy": "strategy_result"}
AFTER_NEW_YORKS_OPEN = "2025-12-24T23:45:00+09:00"


def rows(backup):
    """The data in a backup, whichever version of Postgres wrote it."""
    with zipfile.ZipFile(backup) as archive:
        tables = archive.read("database.sql").decode().split("\nCOPY ")[1:]
    return sorted(sorted(table.partition("\n\\.\n")[0].split("\n")) for table in tables)


def test_a_release_is_saved():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
@pytest.mark.whole_product
def test_it_round_trips_and_its_runs_finish(release, tmp_path):
    with prepared(settings=SETTINGS) as product:
        for command in (("restore", str(release)), ("backup", str(tmp_path / "again.zip"))):
            done = product.command(*command)
            assert done.returncode == 0, done.stderr
        assert rows(tmp_path / "again.zip") == rows(release)

        product.start()
        investors = {name: Investor.with_password(product.url, name) for name in INVESTORS}
        kinds = []
        for investor in investors.values():
            [approval] = investor.read("approvals?status=pending")["results"]
            investor.submit(f"approvals/{approval['id']}/approve")
            run = investor.read(f"runs/{approval['run_id']}?wait=60")
            assert run["status"] == "done"
            assert run[RESULTS[approval["approval_type"]]]
            kinds.append(approval["approval_type"])
        assert kinds == ["trade", "trade", "rebalance", "strategy"]
        assert_reports_open(investors["trade"])

        investors["trade"].submit("demo/clock", at=AFTER_NEW_YORKS_OPEN)
        assert holdings(investors["trade"]) == {"005930.KS": 10, "NVDA": 2}
        assert holdings(investors["edited"]) == {"005930.KS": 7}
        assert investors["rebalance"].read("portfolio")["constraint_violations"] == []
        assert product.query("SELECT DISTINCT status FROM trading_order") == [("filled",)]
        assert product.command("audit").returncode == 0
        assert "Traceback" not in product.output()


def holdings(investor):
    return {each["symbol"]: float(each["quantity"]) for each in investor.read("portfolio")["holdings"]}


def assert_reports_open(investor):
    investor.page("/login")
    form = {"login": investor.username, "password": investor.password}
    investor.post(f"{investor.url}/login", data=form | {"csrfmiddlewaretoken": investor.cookies["csrftoken"]})
    for language, heading in (("en", "The case against"), ("ko", "내릴 이유")):
        investor.patch("profile", json={"language": language}).raise_for_status()
        paths = re.findall(r'href="(/research/[^"]+)"', investor.page("/research"))
        assert paths and all(heading in investor.page(path) for path in paths)
