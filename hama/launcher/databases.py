"""One database for each market, on the server in DATABASE_URL or else on the private cluster."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

import psycopg
from django.core.management import CommandError
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import SQL, Composed, Identifier

from hama.launcher.cluster import Cluster
from hama.launcher.home import Home
from hama.launcher.markets import LIVE, Market


@dataclass(frozen=True)
class Database:
    home: Home
    market: Market
    name: str
    server_url: str
    cluster: Cluster | None = None

    @property
    def url(self) -> str:
        parts = urlsplit(self.server_url)
        return f"{parts.scheme}://{parts.netloc}/{quote(self.name)}?{parts.query}".removesuffix("?")

    def environment(self) -> dict[str, str]:
        """What makes a process's settings point here."""
        return {
            "DATABASE_URL": self.url,
            "HAMA_MARKET_MODE": self.market.mode,
            "HAMA_SECRET_KEY": self.home.secret_key(),
        }

    def create(self) -> None:
        with connect(self.server_url) as server:
            if server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [self.name]).fetchone():
                return
        self._administer(
            SQL("CREATE DATABASE {} TEMPLATE template0 ENCODING UTF8").format(Identifier(self.name))
        )

    def drop(self) -> None:
        self._administer(SQL("DROP DATABASE IF EXISTS {} WITH (FORCE)").format(Identifier(self.name)))

    def _administer(self, statement: Composed) -> None:
        with connect(self.server_url) as server:
            try:
                server.execute(statement)
            except psycopg.errors.InsufficientPrivilege as error:
                raise CommandError(
                    f"A demo keeps its data in a database of its own, {self.name}, but Postgres says: "
                    f"{error}. Give the user in DATABASE_URL the CREATEDB right, or unset DATABASE_URL."
                ) from error


def connect(url: str) -> psycopg.Connection:
    try:
        return psycopg.connect(url, autocommit=True, connect_timeout=10)
    except psycopg.OperationalError as error:
        raise CommandError(f"Cannot connect to Postgres: {error}") from error


def on_server(url: str, home: Home, market: Market) -> Database:
    name = _name_in(url)
    if market != LIVE:
        # The server may be shared, and two homes must not step one demo's clock.
        name = f"{name.encode()[:40].decode(errors='ignore')}_{_suffix(market, str(home.path))}"
    return Database(home, market, name, url)


def on_cluster(cluster: Cluster, home: Home, market: Market) -> Database:
    name = "hama" if market == LIVE else f"hama_{_suffix(market)}"
    return Database(home, market, name, cluster.url, cluster)


@contextmanager
def opened(home: Home, market: Market) -> Iterator[Database]:
    """The market's database, which exists and can be reached for as long as the block lasts."""
    if url := os.environ.get("DATABASE_URL"):
        database = on_server(url, home, market)
        database.create()
        yield database
        return
    cluster = Cluster(home)
    with cluster.in_use():
        database = on_cluster(cluster, home, market)
        database.create()
        yield database


@contextmanager
def current(home: Home) -> Iterator[Database]:
    """The database for a command that names no market."""
    url, mode = os.environ.get("DATABASE_URL"), os.environ.get("HAMA_MARKET_MODE")
    if url and mode:
        yield Database(home, Market(mode), _name_in(url), url)
        return
    market = LIVE if mode == LIVE.mode else home.market()
    if market != LIVE:
        print(f"Using the demo on {market}.", file=sys.stderr)
    with opened(home, market) as database:
        yield database


def _name_in(url: str) -> str:
    # The message leaves the URL out, since it may hold a password.
    problem = CommandError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE.")
    try:
        name = conninfo_to_dict(url).get("dbname")
    except psycopg.ProgrammingError:
        raise problem from None
    if not name or not url.startswith(("postgres://", "postgresql://")):
        raise problem
    return str(name)


def _suffix(market: Market, owner: str = "") -> str:
    digest = hashlib.sha256(os.fsencode(f"{market.folder}\n{owner}")).hexdigest()
    return f"{market.mode}_{digest[:10]}"
