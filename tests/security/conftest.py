import pytest

from tests.security.belongings import Belongings


@pytest.fixture
def belongings(user, kis):
    return Belongings(user, kis)
