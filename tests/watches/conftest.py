import pytest

from market import listing
from tests.support.trades import HYNIX
from tests.watches.scenes import record, steady
from trading import audit


@pytest.fixture(autouse=True)
def market(db):
    listing.install_builtin()
    record("^KS11", *steady(4000, 7), level=4000)
    record(HYNIX, *steady(100_000, 7))
    yield
    assert audit.differences() == []
