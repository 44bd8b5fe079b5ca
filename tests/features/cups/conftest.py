import pytest

from tests.features.cups.hosting import Hosted


@pytest.fixture
def cup(club):
    return Hosted(club)
