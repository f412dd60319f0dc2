"""Fixtures: the live market with every source on a loopback stand-in, during a session in Seoul.

`live_market` is for code in this process, and `start_serve` runs the real `hama serve` against it.
"""

import os
import runpy
import sys
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest

from benchmarks.harness.product import CHECKOUT, Product, eventually
from hama.launcher.markets import LIVE
from tests.support import databases, kis_server, loopback

NOW = datetime.fromisoformat("2025-12-24T10:00:00+09:00")
INDICES = {"^KS11": 4100, "^KQ11": 920, "^GSPC": 6900, "KRW=X": 1480}
CALENDARS = ("tradingeconomics_api", "tradingeconomics_page", "forexfactory", "bls", "bea")
# What KIS quotes, beside Yahoo's delayed price.
AHEAD_OF_YAHOO = 1.01


def stocks():
    from tests.support.korean_sources import Stock

    listed = [
        Stock("005930.KS", "삼성전자", 100_000),
        Stock("005935.KS", "삼성전자우", 80_000, shares=100_000_000),
        Stock("000660.KS", "SK하이닉스", 500_000),
        Stock("006400.KS", "삼성SDI", 300_000),
        Stock("373220.KS", "LG에너지솔루션", 400_000),
        Stock("066570.KS", "LG전자", 90_000),
        Stock("009150.KS", "삼성전기", 250_000),
        Stock("051910.KS", "LG화학", 350_000, "00270008", ("Basic Materials", "Specialty Chemicals")),
        Stock("999990.KQ", "가상제약", 20_000, "10091024", yahoo_groups=()),
        Stock("999980.KQ", "가상레저", 10_000, "10060000", ("Consumer Cyclical", "Resorts & Casinos")),
        Stock("AAPL", "애플", 270, yahoo_groups=("Technology", "Consumer Electronics")),
    ]
    return {stock.symbol: stock for stock in listed}


class LiveMarket:
    def __init__(self, stack):
        from tests.support import korean_sources, yahoo_server

        self.now, self.stocks = NOW, stocks()
        self.yahoo = stack.enter_context(yahoo_server.serving())
        self.korean = korean_sources.KoreanSources(lambda: self.now, self.stocks)
        self.url = stack.enter_context(loopback.serving(self.korean.answer))
        self.kis = stack.enter_context(
            kis_server.serving(now=lambda: self.now, quote=lambda _: None, mock=False)
        )
        self.kis.routes |= {
            "/uapi/domestic-stock/v1/quotations/inquire-price": (self._kis_price, "FHKST01010100", ""),
            "/uapi/domestic-stock/v1/quotations/inquire-investor": (self._kis_flows, "FHKST01010900", ""),
        }
        self.kis_changes, self.yahoo.stocks, self.yahoo.now = {}, self.stocks, NOW
        for symbol, price in (INDICES | {each.symbol: each.price for each in self.stocks.values()}).items():
            self.yahoo.add(symbol, price, NOW - timedelta(minutes=15), days=420, wobble=0.02)
        account = self.kis.open_account()
        self.keys = {
            "HAMA_KIS_APP_KEY": account.app_key,
            "HAMA_KIS_APP_SECRET": account.app_secret,
            "HAMA_DART_API_KEY": korean_sources.KEYS["dart"],
            "HAMA_ECOS_API_KEY": korean_sources.KEYS["ecos"],
            "HAMA_NAVER_CLIENT_ID": korean_sources.NAVER_ID,
            "HAMA_NAVER_CLIENT_SECRET": korean_sources.KEYS["naver"],
        }

    @property
    def addresses(self):
        korean = ("listing", "dart", "ecos", "naver_flows", "naver_news", "google_news")
        return {
            "HAMA_CONTACT_EMAIL": "operator@example.com",
            "HAMA_YAHOO_URL": self.yahoo.url,
            "HAMA_YAHOO_REQUESTS_PER_SECOND": "1000",
            **{f"HAMA_KIS_{host}_URL": self.kis.url for host in ("LIVE", "MOCK")},
            **{f"HAMA_KIS_{host}_SPACING": "0" for host in ("LIVE", "MOCK")},
            **{f"HAMA_{name.upper()}_URL": f"{self.url}/{name}" for name in korean},
            **{f"HAMA_{name.upper()}_URL": f"{self.url}/calendar" for name in CALENDARS},
        }

    def fail(self, *sources, how="down"):
        """Sources by their first path, "yahoo" or "kis"; with none named, all. `how=None` mends them."""
        for source in sources or (
            "yahoo",
            "kis",
            "listing",
            "dart",
            "ecos",
            "naver_flows",
            "naver_news",
            "google_news",
        ):
            if source == "yahoo":
                self.yahoo.failure = {"login": "garbage", "quota": "rate_limited"}.get(how, how)
            elif source == "kis":
                self.kis.down, self.kis.throttled = how in ("down", "login"), how == "quota"
            else:
                self.korean.failures[source] = how

    def _kis_price(self, account, headers, query):
        stock = next((each for each in self.stocks.values() if each.code == query["FID_INPUT_ISCD"]), None)
        price = f"{stock.price * AHEAD_OF_YAHOO:.0f}" if stock else "0"
        prices = dict.fromkeys(("stck_prpr", "stck_oprc", "stck_hgpr", "stck_lwpr"), price)
        others = {"acml_vol": "1000", "per": "21.30", "pbr": "1.70", "lstn_stcn": "1000000000"}
        return {"output": prices | others | {"bstp_kor_isnm": "오락·문화"} | self.kis_changes}

    def _kis_flows(self, *_):
        from tests.support.korean_sources import net_buying

        names = ("stck_bsop_date", "frgn_ntby_qty", "orgn_ntby_qty", "prsn_ntby_qty")
        (today, *_), *before = net_buying(self.now)
        rows = [
            (f"{today:%Y%m%d}", "", "", ""),
            *((f"{day:%Y%m%d}", *map(str, nets)) for day, *nets in before),
        ]
        return {"output": [dict(zip(names, row, strict=True)) for row in rows]}


@pytest.fixture
def stand_ins():
    with ExitStack() as stack:
        yield LiveMarket(stack)


@pytest.fixture
def live_market(db, stand_ins, settings, monkeypatch):
    """With the listing fetched and no key. `use_keys()` sets them all. Mark the test `market("empty")`."""
    from market import listing
    from market.providers import masters

    def configure(environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        for topic in ("market", "kis", "sources", "briefing"):
            for name, value in runpy.run_path(str(CHECKOUT / "hama" / "settings" / f"{topic}.py")).items():
                if name.isupper() and value != getattr(settings, name, value):
                    setattr(settings, name, value)

    monkeypatch.setattr("django.utils.timezone.now", lambda: stand_ins.now)
    stand_ins.use_keys = lambda **changes: configure(stand_ins.keys | changes)
    configure(stand_ins.addresses | dict.fromkeys(stand_ins.keys, "") | {"HAMA_MARKET_MODE": "live"})
    listing.install_builtin()
    masters.update()
    return stand_ins


class Serve(Product):
    def start(self):
        self.process = process = self.spawn("serve", "--port", str(self.address.port))
        eventually(lambda: "Ctrl-C" in self.output() or process.poll() is not None, 240, "the start")
        assert process.poll() is None, self.output()


@contextmanager
def serving(stand_ins, home, settings):
    name = f"hama_test_live_{os.getpid()}"
    databases.copy_template("empty", name)
    environment = {
        "DATABASE_URL": urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl(),
        "PYTHONPATH": str(CHECKOUT),
        "CLOCK_SHIFT_SECONDS": str((stand_ins.now - datetime.now(UTC)).total_seconds()),
        # Should a source lack a stand-in, its request ends here rather than leave the machine.
        "https_proxy": stand_ins.url,
    }
    program = (sys.executable, str(CHECKOUT / "tests" / "support" / "shifted_clock.py"))
    product = Serve(home, settings=environment | stand_ins.addresses | settings, program=program)
    product.market = LIVE
    try:
        product.start()
        yield product
    finally:
        product.stop()
        databases.drop(name)


@pytest.fixture
def start_serve(stand_ins, database_for, tmp_path):
    """Takes more environment variables, such as `**stand_ins.keys`. Its clock runs on from `NOW`."""
    database_for("empty")
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(serving(stand_ins, tmp_path, settings))
