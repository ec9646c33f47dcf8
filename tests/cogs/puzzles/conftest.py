import pytest

from tests.support.clocks import set_time


@pytest.fixture
async def club(club):
    """On Monday 4 January 2027, in the morning."""
    await set_time(club, "2027-01-04T09:00:00+00:00")
    return club
