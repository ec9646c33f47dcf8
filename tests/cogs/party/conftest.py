import pytest

from rendering.picture import Picture
from testkit.games.party import drawing


@pytest.fixture(autouse=True)
def quick_cards(request, monkeypatch):
    """Cards are drawn only in tests that ask for real pictures."""
    if not request.node.get_closest_marker("pictures"):
        card = Picture(drawing()[1], "card.png", "a card")
        monkeypatch.setattr("cogs.party.maker.pages.draw_card", lambda *_, **__: card)
