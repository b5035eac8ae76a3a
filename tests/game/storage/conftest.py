import resource
from contextlib import contextmanager

import pytest

from game.storage.database import Database
from game.storage.scores import Scores


@pytest.fixture
def full_disk():
    """Inside `with full_disk(size)`, no file can grow past that many bytes."""

    @contextmanager
    def limited(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return limited


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scores.db"


@pytest.fixture
def told():
    return []


@pytest.fixture
def reopen(path, told):
    opened = []
    yield lambda where=path: opened.append(Database(where, told.append)) or Scores(opened[-1])
    for database in opened:
        database.close()
