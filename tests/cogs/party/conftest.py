from random import Random

import pytest

from rendering.picture import Picture
from tests.cogs.party.guests import drawing


@pytest.fixture(autouse=True)
def quick_and_repeatable(request, monkeypatch):
    """Surprises are seeded, and cards are drawn only in tests that ask for real pictures."""
    surprises = Random(0)
    for module in ("bench", "playing"):
        monkeypatch.setattr(f"cogs.party.{module}.Random", lambda: surprises)
    if not request.node.get_closest_marker("pictures"):
        card = Picture(drawing()[1], "card.png", "a card")
        monkeypatch.setattr("cogs.party.steps.draw_card", lambda *_, **__: card)
