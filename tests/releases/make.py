"""`python -m tests.releases.make` saves this release's database, with a paused run of each kind.

Every later release must open it and finish those runs, so a released one is never made again.
"""

import tomllib
from datetime import date
from decimal import Decimal
from pathlib import Path

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import CHECKOUT, running

FOLDER = Path(__file__).parent
SETTINGS = {"HAMA_SECRET_KEY": "only-for-the-saved-releases-" * 2}
INVESTORS = ("trade", "edited", "rebalance", "strategy")
BEST_KNOWN = 30
KEPT_SINCE = date(2024, 11, 1)


def make():
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    with running(settings=SETTINGS) as product:
        product.evaluate("tests.releases.make.shrink_market")
        product.stop()
        product.start()
        pause_runs({name: Investor.sign_up(product.url, name) for name in INVESTORS})
        product.stop()
        saved = product.command("backup", str(FOLDER / f"{version}.zip"))
    print(saved.stdout or saved.stderr)
    return saved.returncode


def pause_runs(investors):
    def ask(name, path, **fields):
        run = investors[name].run(path, **fields)
        assert run["status"] == "waiting", run["final_response"]
        return run

    def buy(name, symbol, quantity):
        run = ask(name, "trades", symbol=symbol, side="BUY", quantity=quantity)
        investors[name].submit(f"approvals/{run['approval_id']}/approve")
        investors[name].read(f"runs/{run['id']}?wait=60")

    # New York is shut, so this order is still waiting in the saved database.
    buy("trade", "NVDA", 2)
    ask("trade", "chat", message="삼성전자 10주 사줘")

    first = ask("edited", "trades", symbol="005930.KS", side="BUY", quantity=10)
    change = {"symbol": "005930.KS", "quantity": 7}
    investors["edited"].submit(f"approvals/{first['approval_id']}/edit", orders=[change])

    price = Decimal(investors["edited"].read(f"approvals/{first['approval_id']}")["orders"][0]["price"])
    buy("rebalance", "005930.KS", int(45_000_000 // price))
    ask("rebalance", "rebalances")

    ask("strategy", "strategies", strategy_type="balanced")


def shrink_market():
    """Runs inside the product: keeps the best-known names, and a year of their past."""
    from django.apps import apps

    from market import instruments, series
    from market.models import CalendarEvent, Fact, Headline, PriceSeries
    from portfolio.models import Position

    priced = instruments.with_prices()
    kept = {each.symbol for each in priced[:BEST_KNOWN]}
    kept |= {each.symbol for each in priced if each.type in ("fx", "bond_etf")}
    kept |= {"^KS11", *Position.objects.values_list("symbol", flat=True)}
    PriceSeries.objects.exclude(symbol__in=kept).delete()
    for symbol, stored in series.load(kept).items():
        series.save(symbol, stored.bars.after(KEPT_SINCE), stored.source, stored.splits)

    for model in (Headline, CalendarEvent):
        model.objects.all().delete()
    for model in apps.get_app_config("market").get_models():
        fields = {field.name for field in model._meta.fields} if issubclass(model, Fact) else ()
        if "symbol" in fields:
            model.objects.exclude(symbol__in=kept).delete()
        if "date" in fields:
            model.objects.exclude(date__range=("2025-12-01", "2025-12-31")).delete()


if __name__ == "__main__":
    raise SystemExit(make())
