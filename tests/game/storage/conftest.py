import resource
from contextlib import contextmanager

import pytest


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
