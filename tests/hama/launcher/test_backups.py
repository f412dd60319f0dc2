import os
import zipfile
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from hama.launcher import backups, databases
from hama.launcher.markets import SIMULATED
from portfolio import portfolios
from tests.support.databases import copy_template

pytestmark = pytest.mark.whole_product


@pytest.fixture
def database(home, monkeypatch, database_for):
    monkeypatch.setenv("HAMA_HOME", str(home.path))
    with home.occupy(SIMULATED, "demo"):
        database = databases.on_server(os.environ["DATABASE_URL"], home, SIMULATED)
    database_for("empty")
    copy_template("empty", database.name)
    execute(database, "CREATE TABLE notes AS SELECT '처음' AS note")
    yield database
    database.drop()


@pytest.fixture
def file(database, tmp_path):
    call_command("backup", str(tmp_path / "백업 1.zip"))
    execute(database, "UPDATE notes SET note = '나중'")
    return tmp_path / "백업 1.zip"


def execute(database, statement):
    with databases.connect(database.url) as session:
        session.execute(statement)


def note(database):
    with databases.connect(database.url) as session:
        return session.execute("SELECT note FROM notes").fetchone()[0]


def test_a_restore_can_itself_be_undone(database, file):
    assert file.stat().st_mode & 0o077 == 0
    call_command("restore", str(file))
    assert note(database) == "처음"

    (earlier,) = database.home.path.glob("before-restore-*")
    call_command("restore", str(earlier))
    assert note(database) == "나중"


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-40], lambda data: data[:5000] + bytes(8) + data[5008:]]
)
def test_a_damaged_file_changes_nothing(database, file, damage):
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(CommandError, match="is damaged"):
        call_command("restore", str(file))
    assert note(database) == "나중"


def test_a_restore_that_fails_half_way_changes_nothing(database, file, tmp_path):
    with zipfile.ZipFile(file) as archive:
        (tmp_path / "script").write_bytes(archive.read("database.sql") + b"SELECT 1 / 0;")
    with backups.unpacked(file) as backup, pytest.raises(CommandError, match="nothing has changed"):
        backups.restore(replace(backup, script=tmp_path / "script"), database)
    assert note(database) == "나중"


def test_a_database_in_use_is_not_replaced(database, file):
    with databases.connect(database.url), pytest.raises(CommandError, match="in use"):
        call_command("restore", str(file))


def test_another_secret_key_is_pointed_out(file, monkeypatch, capsys):
    monkeypatch.setenv("HAMA_SECRET_KEY", "another")
    call_command("restore", str(file))
    assert "another secret key" in capsys.readouterr().out


def test_trading_is_stopped_after_a_restore_only_where_a_broker_is_involved(database, file, user):
    call_command("restore", str(file))
    assert not backups.is_halted(database)

    portfolios.open_portfolio(user, "KIS", "kis_mock")
    backups.save(replace(database, name=connection.settings_dict["NAME"]), file)
    call_command("restore", str(file))
    assert backups.is_halted(database)


def test_no_dump_has_a_name_under_which_a_killed_process_would_leave_it(
    database, file, tmp_path, monkeypatch
):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    run, seen = backups._run, []
    monkeypatch.setattr(
        backups, "_run", lambda *given, **files: (run(*given, **files), seen.extend(scratch.iterdir()))
    )
    with backups.unpacked(file):
        seen.extend(scratch.iterdir())
    backups.save(database, scratch / "backup.zip")
    assert (seen, list(scratch.iterdir())) == ([], [scratch / "backup.zip"])
