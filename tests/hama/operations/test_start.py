from datetime import datetime

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from hama.operations import demo, sample, schema
from market import clock, instruments, store
from market.models import Clock
from portfolio import portfolios


def seoul(text):
    return datetime.fromisoformat(f"{text}+09:00")


def test_the_sample_investor_bought_at_the_markets_own_past_prices(db):
    purchases = portfolios.active(sample.create()).entries.exclude(symbol="")
    assert len(purchases) == len(sample.PURCHASES)
    for entry in purchases:
        assert entry.at < clock.now()
        assert entry.amount == entry.quantity * store.view(entry.at).quote(entry.symbol).price


def test_a_demos_clock_carries_on_moves_forward_and_never_goes_back(db):
    first, later = clock.now(), seoul("2025-12-29T10:00")
    demo.prepare(None, first)
    demo.prepare(None, later)
    assert clock.now() == later
    for at in (None, first):
        demo.prepare(None, at)
        assert clock.now() == later
    with pytest.raises(CommandError, match="--reset"):
        demo.prepare(None, seoul("2025-12-26T10:00"))
    assert User.objects.count() == 2


@pytest.mark.parametrize("at", ["0001-01-02T00:00", "1999-01-04T10:00", "2031-01-02T10:00"])
def test_a_clock_outside_the_data_is_refused_and_not_kept(db, at):
    Clock.objects.all().delete()
    with pytest.raises(CommandError, match="within this market's data"):
        demo.prepare(None, seoul(at))
    assert not Clock.objects.exists()


@pytest.mark.market("empty")
def test_serve_refuses_a_demos_database_and_otherwise_invites_the_first_user(db, settings, capsys):
    settings.MARKET_MODE = "live"
    with pytest.raises(CommandError, match="holds a demo's market"):
        call_command("prepare")

    Clock.objects.all().delete()
    call_command("prepare")
    assert f"{settings.PUBLIC_URL}/signup?" in capsys.readouterr().out
    assert instruments.resolve("삼성전자").symbol == "005930.KS"


@pytest.mark.market("empty")
def test_a_database_from_a_later_release_is_refused(db):
    later = MigrationRecorder.Migration.objects.create(app="trading", name="9999_later")
    try:
        with pytest.raises(CommandError, match="A later HAMA"):
            schema.migrate_if_due()
    finally:
        later.delete()
