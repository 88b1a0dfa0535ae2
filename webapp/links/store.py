"""The short-link database. Its tables are stored data: see docs/links.md before a change."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from solvers.core.message import Message, say
from webapp.links.token import ID_LENGTH, Link
from webapp.settings import default_database

SCHEMA_VERSION = 1
PATIENCE_SECONDS = 5

Value = TypeVar("Value")

metadata = sql.MetaData()
links = sql.Table(
    "links",
    metadata,
    sql.Column("id", sql.String(ID_LENGTH), primary_key=True),
    sql.Column("token", sql.Text, nullable=False),
    sql.Column(
        "created_at", sql.DateTime(timezone=True), nullable=False, server_default=sql.func.now()
    ),
)
schema_version = sql.Table(
    "schema_version",
    metadata,
    sql.Column("version", sql.Integer, primary_key=True, autoincrement=False),
)

log = logging.getLogger("gridtrace")


class StoreError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message.code)
        self.message = message


class LinkStore:
    """Stores short links. It connects on first use, so the site runs while the database is down."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.engine: sql.Engine | None = None
        self.file: Path | None = None
        self.opening = threading.Lock()

    def save(self, link: Link) -> str:
        """Store a link, and return its id once the row is committed. Existing rows never change."""
        short_id, token = link.short_id(), link.token()
        with self.reporting():
            engine = self.opened()
            with suppress(IntegrityError), transaction(engine) as connection:
                connection.execute(links.insert().values(id=short_id, token=token))
        return short_id

    def token(self, short_id: str) -> str | None:
        return self.read(links.c.token, short_id)

    def size(self, short_id: str) -> int:
        """The length of a link's token, or 0 if there is none."""
        return self.read(sql.func.length(links.c.token), short_id) or 0

    def read(self, column: sql.ColumnElement[Value], short_id: str) -> Value | None:
        with self.reporting(), transaction(self.opened()) as connection:
            return connection.scalar(sql.select(column).where(links.c.id == short_id))

    def opened(self) -> sql.Engine:
        """Return the engine, connecting on first use. If SQLite's file has gone missing, raise
        OSError: links saved in a new file would be lost when the old one was put back."""
        if self.file:
            self.file.stat()
        if self.engine is None:
            engine = connect(self.url)
            prepare(engine)
            with self.opening:
                self.engine, self.file = self.engine or engine, sqlite_file(engine.url)
        return self.engine

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, OSError, ImportError, ValueError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            log.warning("link store: %s", cause)
            full = "is full" in cause or "No space left" in cause
            raise StoreError(say("store.full" if full else "store.down")) from error


def database_at(address: str) -> sql.URL:
    """Raises ValueError if the address is malformed, or of no known kind of database."""
    try:
        url = sql.make_url(address)
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        url.get_dialect()
    except SQLAlchemyError:
        raise ValueError("not the address of a database") from None
    return url


def connect(address: str) -> sql.Engine:
    if address:
        url = database_at(address)
    else:
        default_database().parent.mkdir(parents=True, exist_ok=True)
        url = sql.URL.create("sqlite", database=str(default_database()))
    # No pool: an open connection would go on using a file that has been replaced.
    if url.get_backend_name() == "sqlite":
        options = {"poolclass": sql.NullPool, "connect_args": {"timeout": PATIENCE_SECONDS}}
    else:
        options = {"pool_pre_ping": True, "connect_args": {"connect_timeout": PATIENCE_SECONDS}}
    return sql.create_engine(url, hide_parameters=True, **options)


def sqlite_file(url: sql.URL) -> Path | None:
    path = Path(url.database or "")
    return path if url.get_backend_name() == "sqlite" and path.is_file() else None


@contextmanager
def transaction(engine: sql.Engine) -> Iterator[sql.Connection]:
    """Open a transaction. PostgreSQL's timeout is set in each, which works through a pooler."""
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql(f"SET LOCAL statement_timeout = '{PATIENCE_SECONDS}s'")
        yield connection


def prepare(engine: sql.Engine, tries: int = 3) -> None:
    """Create any missing tables, and refuse a newer schema. Servers that start together race to
    create them, so a failed statement is retried."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        with transaction(engine) as connection:
            metadata.create_all(connection)
            version = connection.scalar(sql.select(sql.func.max(schema_version.c.version)))
            if version is None:
                connection.execute(schema_version.insert().values(version=SCHEMA_VERSION))
            elif version > SCHEMA_VERSION:
                raise StoreError(say("store.newer", version=version))
    except DBAPIError as error:
        if tries == 1 or error.statement is None or time.monotonic() >= deadline:
            raise
        prepare(engine, tries - 1)
