from dataclasses import replace
from random import Random

import pypdfium2

from engine.party.game import MonsterParty
from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.record import Step
from engine.simulation import computer, play_out
from rendering.party.album import draw_album
from rendering.picture import Scene

GAME = MonsterParty()


def album(limit, scene):
    steady = computer(GAME, "steady", Random(1))

    def choose(*asked):
        move = steady(*asked)
        return replace(move, scene=scene) if isinstance(move, Present) else move

    state = GAME.start(Options(laps=1), [None] * 4, "album").state
    steps = [Step(played.state, played.events) for played in play_out(GAME, state, choose)]
    last = Scene(GAME.view(steps[-1].state, None), names=["Ann", "Bo", "Cy", "Di"])
    return draw_album(GAME, steps, last, limit).data


def test_a_tight_limit_keeps_every_page_and_its_words():
    roomy, tight = album(10**7, "A cake"), album(500_000, "A cake")
    assert len(tight) <= 500_000 < len(roomy)
    words = [
        [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
        for data in (roomy, tight)
    ]
    assert words[0] == words[1]
    assert len(words[0]) == 1 + 4 + 4 + 1
    sizes = {tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(tight)}
    assert sizes == {(595, 842)}


def test_the_story_keeps_players_emoji_and_has_none_of_our_own():
    page = pypdfium2.PdfDocument(album(500_000, "A ⭐ cake"))[5]
    words = page.get_textpage().get_text_range()
    assert "A ⭐ cake" in words
    assert all(letter < "\u2100" for letter in words.replace("⭐", ""))
