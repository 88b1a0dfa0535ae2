"""The short-link database. Its tables are stored data: see docs/links.md before a change."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from solvers.message import Message, say
from webapp.links.token import ID_LENGTH, Link
from webapp.settings import default_database

SCHEMA_VERSION = 1
PATIENCE_SECONDS = 5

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
    """It connects when first used, so that the site runs while the database is down."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.engine: sql.Engine | None = None
        self.opening = threading.Lock()

    def save(self, link: Link) -> str:
        """Returns the id once the row is committed. An existing row is never changed."""
        short_id, token = link.short_id(), link.token()
        with self.reporting(), suppress(IntegrityError), self.opened().begin() as connection:
            connection.execute(links.insert().values(id=short_id, token=token))
        return short_id

    def token(self, short_id: str) -> str | None:
        with self.reporting(), self.opened().connect() as connection:
            token: str | None = connection.scalar(
                sql.select(links.c.token).where(links.c.id == short_id)
            )
            return token

    def opened(self) -> sql.Engine:
        if self.engine is None:
            engine = connect(self.url)
            prepare(engine)
            with self.opening:
                self.engine = self.engine or engine
        return self.engine

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, OSError, ImportError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            log.warning("link store: %s", cause)
            full = "is full" in cause or "No space left" in cause
            raise StoreError(say("store.full" if full else "store.down")) from error


def connect(address: str) -> sql.Engine:
    if address:
        url = sql.make_url(address)
    else:
        default_database().parent.mkdir(parents=True, exist_ok=True)
        url = sql.URL.create("sqlite", database=str(default_database()))
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    timeout = "timeout" if url.get_backend_name() == "sqlite" else "connect_timeout"
    return sql.create_engine(
        url, pool_pre_ping=True, hide_parameters=True, connect_args={timeout: PATIENCE_SECONDS}
    )


def prepare(engine: sql.Engine, tries: int = 3) -> None:
    """Make the tables if they are missing. Instances that start together race to do so, and the
    losers look again."""
    try:
        with engine.begin() as connection:
            metadata.create_all(connection)
            version = connection.scalar(sql.select(sql.func.max(schema_version.c.version)))
            if version is None:
                connection.execute(schema_version.insert().values(version=SCHEMA_VERSION))
            elif version > SCHEMA_VERSION:
                raise StoreError(say("store.newer", version=version))
    except DBAPIError as error:
        if tries == 1 or error.statement is None:
            raise
        prepare(engine, tries - 1)
