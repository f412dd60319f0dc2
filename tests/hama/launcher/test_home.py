import pytest
from django.core.management import CommandError

from hama.launcher.home import Home
from hama.launcher.markets import LIVE, SIMULATED


def test_the_secret_key_is_made_once_and_kept_private(home, monkeypatch):
    monkeypatch.delenv("HAMA_SECRET_KEY")
    key = home.secret_key()
    assert len(key) >= 50
    assert home.secret_key() == key != Home(home.path / "another").secret_key()
    assert (home.path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_file_is_no_home(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match=r"Cannot use .* as HAMA_HOME"):
        Home(tmp_path / "file").create()


def test_commands_follow_a_running_demo_but_never_an_old_one_over_real_data(home):
    assert home.market() == LIVE
    with home.occupy(SIMULATED, "demo"):
        pass
    assert home.market() == SIMULATED

    with home.occupy(LIVE, "serve"):
        pass
    with home.occupy(SIMULATED, "demo"):
        assert home.market() == SIMULATED
    assert home.market() == LIVE
