import pytest

from bot.store.files import migrate


@pytest.fixture
def path(tmp_path):
    migrate.migrate(tmp_path / "odd.db")
    return tmp_path / "odd.db"
