from datetime import datetime

import pytest
from django.apps import apps
from django.db import transaction

from agents.research.analyst_pool import ANALYSTS
from agents.research.findings import Subject
from market import instruments, series, store
from market.models import Fact
from tests.support.trades import SAMSUNG

# Before Seoul opens and after New York has closed, so that every bar is either finished or to come.
MOMENT = datetime.fromisoformat("2025-12-24T08:00:00+09:00")
STOCKS = [SAMSUNG, "247540.KQ", "NVDA"]


def findings():
    subjects = [Subject(store.view(MOMENT), instruments.get(symbol)) for symbol in STOCKS]
    return [study(subject) for subject in subjects for study in ANALYSTS.values()]


@pytest.mark.parametrize(
    "_", [pytest.param(m, marks=pytest.mark.market(m)) for m in ("simulated", "recorded")]
)
def test_erasing_the_future_changes_no_finding(db, _):
    with_the_future = findings()
    with transaction.atomic():
        tables = [model for model in apps.get_models() if issubclass(model, Fact)]
        assert sum(table.objects.filter(known_at__gt=MOMENT).delete()[0] for table in tables) > 0
        for symbol, stored in series.load([*STOCKS, "^KS11", "^KQ11", "^GSPC", "KRW=X"]).items():
            past = store.view(MOMENT).bars(symbol)
            assert len(past) < len(stored.bars)
            series.save(symbol, past, stored.source)
        without_it = findings()
        transaction.set_rollback(True)
    assert without_it == with_the_future
