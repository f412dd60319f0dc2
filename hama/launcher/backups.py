"""A backup is a zip file: the database as SQL, and a manifest that says whose it is."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

from django.core.management import CommandError
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from hama.launcher.binaries import installations
from hama.launcher.databases import Database, connect
from hama.launcher.markets import Market

FORMAT = 1
SCRIPT = "database.sql"
# pg_dump 17 and later write this, and older servers refuse it.
NEWER_SETTING = b"SET transaction_timeout = 0;\n"
# Since the backup, a broker may have been sent orders that the restored rows call unsent.
HALT_IF_AT_A_BROKER = """
    INSERT INTO public.trading_sitehalt (reason, created_at) SELECT 'Restored from a backup', now()
    WHERE EXISTS (SELECT FROM public.portfolio_portfolio WHERE mode IN ('kis_mock', 'kis_live'))
"""


@dataclass(frozen=True)
class Backup:
    market: Market
    key_digest: str
    script: Path


def save(database: Database, file: Path) -> None:
    manifest = {"format": FORMAT, "market": asdict(database.market), "key_digest": key_digest(database)}
    try:
        # Files with no name, which even a killed process cannot leave behind.
        with (
            tempfile.TemporaryFile(dir=file.parent) as script,
            tempfile.TemporaryFile(dir=file.parent) as packed,
        ):
            _run("pg_dump", database, "--no-owner", "--no-privileges", "--encoding=UTF8", stdout=script)
            script.seek(0)
            with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("manifest.json", json.dumps(manifest))
                with archive.open(SCRIPT, "w", force_zip64=True) as target:
                    shutil.copyfileobj(script, target)
            _put_in_place(packed, file)
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.") from error


def _put_in_place(packed: IO[bytes], file: Path) -> None:
    """By way of a draft, so that an earlier backup is replaced only by a whole one."""
    draft = file.with_name(f".{file.name}.draft")
    try:
        draft.touch(0o600)
        with draft.open("wb") as target:
            packed.seek(0)
            shutil.copyfileobj(packed, target)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def unpacked(file: Path) -> Iterator[Backup]:
    """The backup, once all of it has been read and has passed its checksums."""
    with tempfile.TemporaryFile() as script:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = json.loads(archive.read("manifest.json"))
                if manifest["format"] != FORMAT:
                    raise CommandError(f"{file} was made by a later HAMA. Upgrade this one.")
                with archive.open(SCRIPT) as source:
                    script.write(source.read(2048).replace(NEWER_SETTING, b""))
                    shutil.copyfileobj(source, script)
            script.seek(0)
            # The file has no name, so that a killed restore leaves nothing behind.
            backup = Backup(
                Market(**manifest["market"]), manifest["key_digest"], Path(f"/dev/fd/{script.fileno()}")
            )
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
            raise CommandError(f"{file} is damaged, or was not made by `hama backup` ({error}).") from error
        yield backup


def restore(backup: Backup, database: Database) -> None:
    """Replace all that the database holds, in one transaction."""
    with backup.script.open("rb") as script:
        _run(
            "psql",
            database,
            "--no-psqlrc",
            "--single-transaction",
            "--set=ON_ERROR_STOP=1",
            "--command=SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public",
            "--file=-",
            f"--command={HALT_IF_AT_A_BROKER}",
            "--command=ANALYZE",
            stdin=script,
        )


def has_tables(database: Database) -> bool:
    with connect(database.url) as connection:
        return bool(connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchone())


def is_halted(database: Database) -> bool:
    with connect(database.url) as connection:
        return bool(connection.execute("SELECT 1 FROM trading_sitehalt").fetchone())


def has_clients(database: Database) -> bool:
    with connect(database.url) as connection:
        others = connection.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
        )
        return bool(others.fetchone())


def key_digest(database: Database) -> str:
    return hashlib.sha256(f"backup:{database.home.secret_key()}".encode()).hexdigest()[:16]


def _run(
    program: str,
    database: Database,
    *arguments: str,
    stdin: IO[bytes] | None = None,
    stdout: IO[bytes] | None = None,
) -> None:
    with connect(database.url) as connection:
        version = connection.info.server_version // 10_000
    fitting = [found for found in installations(program) if found.version >= version]
    if not fitting:
        raise CommandError(f"This needs {program} from Postgres {version} or later, which is not installed.")
    # Any user of the machine can read a command line, so the password goes by the environment.
    parameters = {name: str(value) for name, value in conninfo_to_dict(database.url).items()}
    password = {"PGPASSWORD": parameters.pop("password")} if "password" in parameters else {}
    closest = min(fitting, key=lambda found: found.version)
    done = subprocess.run(
        [closest.folder / program, "--no-password", f"--dbname={make_conninfo(**parameters)}", *arguments],
        env=os.environ | password,
        stdin=stdin,
        stdout=stdout or subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise CommandError(f"{program} failed, and nothing has changed: {done.stderr.strip()}")
