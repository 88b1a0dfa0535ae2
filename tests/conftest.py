import pytest
from hypothesis import HealthCheck, settings

from tests.support.needs import need
from tests.support.servers import Postgres, postgres_folder
from webapp.app import build_app
from webapp.settings import Settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'links.sqlite3'}"


@pytest.fixture
def make_client(sqlite_url):
    return lambda **given: build_app(Settings(**{"database_url": sqlite_url} | given)).test_client()


@pytest.fixture
def client(make_client):
    return make_client()


@pytest.fixture
def postgres():
    need(postgres_folder(), "PostgreSQL")
    with Postgres() as running:
        yield running
