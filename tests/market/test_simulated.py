from datetime import datetime, timedelta

import numpy as np
from django.apps import apps

from market import instruments, rules, sessions, store
from market.models import Fact, Headline, PriceSeries
from market.prices import exact
from market.providers import recorded, simulated

THE_END = datetime.fromisoformat("2026-02-01T00:00:00+09:00")


def test_a_seed_decides_every_byte(tmp_path):
    def files(name, seed):
        simulated.generate(tmp_path / name, seed)
        return {path.name: path.read_bytes() for path in (tmp_path / name).rglob("*.*")}

    first = files("first", 1)
    assert files("again", 1) == first
    assert files("other", 2)["AAPL.csv.gz"] != first["AAPL.csv.gz"]


def test_every_part_is_filled_and_marked(db):
    facts = [model for model in apps.get_models() if issubclass(model, Fact)]
    for model in [PriceSeries, *facts]:
        assert set(model.objects.values_list("source", flat=True)) == {"simulated"}, model
    assert {title.split()[0] for title in Headline.objects.values_list("title", flat=True)} == {
        "[가상]",
        "[Simulated]",
    }


def test_prices_obey_the_exchange(db):
    view = store.view(THE_END)
    for instrument in filter(lambda each: each.tradable, instruments.with_prices()):
        bars = view.bars(instrument.symbol)
        days = sessions.between(instrument.exchange, bars.day(0), THE_END.date())
        assert bars.dates.tolist() == [session.day for session in days]
        assert (bars.low <= np.minimum(bars.open, bars.close)).all()
        assert (bars.high >= np.maximum(bars.open, bars.close)).all()
        assert (np.abs(np.stack([bars.low, bars.high])[:, 1:] / bars.close[:-1] - 1) < 0.3).all()
        for price in map(exact, bars.close[::25]):
            assert price == rules.floor_to_tick(instrument, price)


def test_stocks_move_with_their_industry_and_funds_with_their_index(db):
    symbols = ["105560.KS", "055550.KS", "207940.KS", "069500.KS", "^KS11", "148070.KS"]
    together = store.view().closes(symbols, 1000).pct_change().corr()
    assert together["105560.KS"]["055550.KS"] > together["105560.KS"]["207940.KS"] + 0.1 > 0.3
    assert together["069500.KS"]["^KS11"] > 0.95
    assert abs(together["148070.KS"]["^KS11"]) < 0.2


def test_the_default_start_is_in_trading_hours_with_a_month_ahead(db):
    start = recorded.default_start()
    assert sessions.current("KRX", start)
    assert start + timedelta(days=31) < recorded.span()[1]
