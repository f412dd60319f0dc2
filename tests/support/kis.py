"""Fixtures: the KIS stand-in on the test's clock and prices, and a portfolio linked to it."""

import pytest
from django.db import connection

from market import clock, instruments, store
from portfolio import portfolios
from tests.support import kis_server
from trading.brokers.kis import access, reconciliation


def outside_the_pool(read):
    """The stand-in's threads are short-lived, and must give their connections back."""

    def reading(*arguments):
        try:
            return read(*arguments)
        finally:
            connection.close()

    return reading


def quote(code):
    return store.view().quote(instruments.resolve(code).symbol).price


@pytest.fixture
def kis(db, settings):
    with kis_server.serving(
        now=outside_the_pool(clock.now), quote=outside_the_pool(quote), page_size=3
    ) as server:
        settings.KIS_HOSTS = {"kis_mock": server.url, "kis_live": server.url}
        settings.KIS_SPACING = {"kis_mock": 0, "kis_live": 0}
        yield server


def link(user, at_kis, mode="kis_mock"):
    portfolio = portfolios.open_portfolio(user, "KIS", mode)
    access.store_keys(portfolio, at_kis.app_key, at_kis.app_secret, at_kis.number)
    reconciliation.reconcile(portfolio.pk)
    portfolio.refresh_from_db()
    return portfolio


@pytest.fixture
def at_kis(kis):
    """The account as the broker has it."""
    return kis.open_account()


@pytest.fixture
def linked(user, at_kis):
    return link(user, at_kis)
