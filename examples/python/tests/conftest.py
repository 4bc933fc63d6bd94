import pytest

import parlor


@pytest.fixture(params=list(parlor.games()))
def game(request: pytest.FixtureRequest) -> str:
    """Each of the five."""
    return str(request.param)
