"""Databases for tests, cloned from templates that are built once for each state of the code.

Tests commit for real, as the product does, and the tables are emptied after each.
"""

import functools
import hashlib
import os
from pathlib import Path

import psycopg
from django.conf import settings
from django.db import connection
from psycopg.sql import SQL, Identifier

from hama.operations import schema

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE_INPUTS = (
    "*/migrations/*.py",
    "*/*/migrations/*.py",
    "*/*/*/migrations/*.py",
    "market/**/*.py",
    "market/**/*.csv",
)
PERMANENT_TABLES = ("django_migrations", "django_content_type", "auth_permission", "checkpoint_migrations")


def use(name):
    if settings.DATABASES["default"]["NAME"] != name:
        disconnect()
        settings.DATABASES["default"]["NAME"] = connection.settings_dict["NAME"] = name


def disconnect():
    connection.close()
    connection.close_pool()


def clone(market, fill):
    """A migrated database of this process's own, holding whatever `fill` loads."""
    name = f"hama_test_{market}_{os.getpid()}"
    blank = None if market == "empty" else _template("empty", None, None)
    _template(market, blank, fill)
    copy_template(market, name)
    return name


def copy_template(market, name):
    with _server() as server:
        _create(server, name, _template_name(market))


def drop(name):
    disconnect()
    with _server() as server:
        server.execute(SQL("DROP DATABASE IF EXISTS {} WITH (FORCE)").format(Identifier(name)))


def empty_tables(keep_market):
    tables = [
        table
        for table in connection.introspection.table_names()
        if table not in PERMANENT_TABLES and not (keep_market and table.startswith("market_"))
    ]
    deletes = "".join(f'DELETE FROM "{table}";' for table in tables)
    with connection.cursor() as cursor:
        # As a replica, Postgres skips foreign keys and the triggers that guard the ledger.
        cursor.execute(f"BEGIN; SET LOCAL session_replication_role = replica; {deletes} COMMIT")


def _template_name(market):
    return f"hama_template_{market}_{_code_digest()}"


def _template(market, source, fill):
    name = _template_name(market)
    with _server() as server:
        server.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        if not server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            draft = f"{name}_draft"
            _create(server, draft, source or "template0")
            use(draft)
            if source is None:
                schema.migrate_if_due()
            else:
                fill()
            disconnect()
            server.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [draft]
            )
            server.execute(SQL("ALTER DATABASE {} RENAME TO {}").format(Identifier(draft), Identifier(name)))
    return name


def _create(server, name, template):
    server.execute(SQL("DROP DATABASE IF EXISTS {} WITH (FORCE)").format(Identifier(name)))
    server.execute(SQL("CREATE DATABASE {} TEMPLATE {}").format(Identifier(name), Identifier(template)))


def _server():
    return psycopg.connect(os.environ["DATABASE_URL"], autocommit=True)


@functools.cache
def _code_digest():
    files = sorted({path for pattern in TEMPLATE_INPUTS for path in ROOT.glob(pattern)})
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
