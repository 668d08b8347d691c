import pytest

from tests.server.serving import serving


@pytest.fixture
def server():
    with serving() as server:
        yield server
