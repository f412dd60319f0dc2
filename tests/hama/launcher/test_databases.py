import pytest
from django.core.management import CommandError

from hama.launcher import databases
from hama.launcher.home import Home
from hama.launcher.markets import LIVE, SIMULATED, Market

URL = "postgresql://me:p%40ss@127.0.0.1:5433/family?sslmode=require"


def test_each_market_and_each_homes_demo_has_its_own_database(home):
    markets = (LIVE, SIMULATED, Market("recorded", "/a"), Market("recorded", "/b"))
    live, *demos = (databases.on_server(URL, home, market) for market in markets)
    demos.append(databases.on_server(URL, Home(home.path / "another"), SIMULATED))

    assert live.url == URL
    assert len({live.name, *(demo.name for demo in demos)}) == 5
    assert all(demo.url == URL.replace("family", demo.name) for demo in demos)


@pytest.mark.parametrize(
    "url", ["sqlite:///secret", "postgresql://me:secret@127.0.0.1", "dbname=a password=secret", "secret"]
)
def test_a_bad_url_is_refused_without_being_shown(home, url):
    with pytest.raises(CommandError, match="DATABASE_URL must look like") as refusal:
        databases.on_server(url, home, LIVE)
    assert "secret" not in str(refusal.value)
