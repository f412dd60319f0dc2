import gc
import tempfile
from datetime import datetime
from pathlib import Path

import pytest
from django.core.cache import cache
from django.utils import translation

from hama import cli
from tests.support import databases

pytest_plugins = [
    "tests.support.investors",
    "tests.support.kis",
    "tests.support.live_market",
    "tests.support.product",
]

SHARED = databases.ROOT.parent / "shared"
# A Wednesday, half an hour after Seoul's open. Every test with a market starts here.
START = datetime.fromisoformat("2025-12-24T09:30:00+09:00")


def pytest_configure():
    gc.set_threshold(cli.OBJECTS_BETWEEN_COLLECTIONS)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests that need no browser or whole product")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if needs_whole_product(item)])
        items[:] = [item for item in items if not needs_whole_product(item)]


def needs_whole_product(item):
    starting = {"browser", "product", "start_product", "start_serve"}
    return bool(starting & {*item.fixturenames} or item.get_closest_marker("whole_product"))


def pytest_collection_finish():
    gc.freeze()


def load_simulated():
    from market.providers import recorded, simulated

    with tempfile.TemporaryDirectory() as folder:
        simulated.generate(Path(folder))
        recorded.load(Path(folder))


def load_recorded():
    from market.providers import recorded

    recorded.load(SHARED / "market")


@pytest.fixture(scope="session")
def database_for(django_db_blocker):
    names = {}
    loaders = {"empty": None, "simulated": load_simulated, "recorded": load_recorded}

    def database_for(market):
        if market not in names:
            names[market] = databases.clone(market, loaders[market])
        return names[market]

    with django_db_blocker.unblock():
        yield database_for
        for name in names.values():
            databases.drop(name)


@pytest.fixture
def db(request, database_for, settings):
    """Real Postgres, on the market that the test is marked with: simulated unless it says otherwise."""
    marker = request.node.get_closest_marker("market")
    market = marker.args[0] if marker else "simulated"
    if market == "recorded":
        request.getfixturevalue("shared")
    databases.use(database_for(market))
    settings.MARKET_MODE = "simulated" if market == "simulated" else "recorded"
    from market import clock

    clock.set_to(START)
    yield
    databases.empty_tables(keep_market=market != "empty")
    cache.clear()


@pytest.fixture(scope="session")
def django_db_setup():
    """The `db` fixture above takes the place of pytest-django's test database."""


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "market").is_dir():
        pytest.skip("needs the recorded market and replies, which are not part of the repository")
    return SHARED


@pytest.fixture(autouse=True)
def korean_by_default():
    with translation.override("ko"):
        yield
