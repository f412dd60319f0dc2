import os
import signal
import subprocess
import sys

import pytest
from django.core.management import CommandError

from benchmarks.harness.product import CHECKOUT, alive, eventually
from hama.launcher import cluster as cluster_module
from hama.launcher.cluster import Cluster
from hama.launcher.databases import connect

pytestmark = pytest.mark.whole_product


def ask(cluster, statement):
    with connect(cluster.url) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def test_the_last_user_stops_it_and_the_data_stays(home, monkeypatch):
    monkeypatch.setenv("LANG", "xx_XX.UTF-8")
    first, second = Cluster(home), Cluster(home)
    with first.in_use():
        ask(first, "CREATE TABLE kept AS SELECT '삼성전자' AS name")
        assert ask(first, "SHOW listen_addresses") == ""
        with second.in_use():
            assert second.postmaster() == first.postmaster()
        assert first.postmaster()
    assert not first.postmaster()

    with second.in_use():
        assert ask(second, "SELECT name FROM kept") == "삼성전자"


def test_an_orphan_is_adopted_and_a_killed_server_is_restarted(home):
    script = (
        "import os, sys, pathlib; from hama.launcher.cluster import Cluster, Home\n"
        "with Cluster(Home(pathlib.Path(sys.argv[1]))).in_use(): os.kill(os.getpid(), 9)"
    )
    assert (
        subprocess.run([sys.executable, "-c", script, home.path], cwd=CHECKOUT).returncode == -signal.SIGKILL
    )
    cluster = Cluster(home)
    orphan = cluster.postmaster()
    assert orphan

    with cluster.in_use():
        assert cluster.postmaster() == orphan
        ask(cluster, "CREATE TABLE kept AS SELECT 7 AS number")
        family = [orphan, *orphan.children()]
        orphan.kill()
        eventually(lambda: not any(map(alive, family)))
        cluster.keep_running()
        assert ask(cluster, "SELECT number FROM kept") == 7
    assert not cluster.postmaster()


def test_data_of_a_version_that_is_not_installed_is_explained(home):
    cluster = Cluster(home)
    cluster.data.mkdir(parents=True)
    (cluster.data / "PG_VERSION").write_text("99\n")
    with pytest.raises(CommandError, match="only under Postgres 99"), cluster.in_use():
        pass


def test_data_that_has_gone_is_not_silently_replaced(home):
    cluster = Cluster(home)
    cluster.folder.symlink_to(home.path / "unmounted")
    with pytest.raises(CommandError, match="which is gone"), cluster.in_use():
        pass


@pytest.mark.skipif(os.geteuid() != 0, reason="only root runs Postgres as another user")
def test_roots_private_home_stays_private(home, monkeypatch, capsys):
    elsewhere = home.path.with_name("elsewhere")
    monkeypatch.setattr(cluster_module, "ROOT_HOME", elsewhere)
    home.path.mkdir(0o700)
    cluster = Cluster(home)
    with cluster.in_use():
        assert ask(cluster, "SHOW data_directory").startswith(str(elsewhere))
    assert home.path.stat().st_mode & 0o777 == 0o700
    assert str(elsewhere) in capsys.readouterr().err
