"""A tour of Of Monsters and Men."""

from benchmarks.screens.camera import Camera
from testkit.club import Club
from testkit.games.men import accept, open_step, table_at


async def play_on(club: Club, table: int, until_round: int) -> None:
    """The people follow the hints, until that round begins or the game ends."""
    while due := await club.due(table):
        session = await club.session(table)
        if session.game.round(session.state) >= until_round:
            return
        view = session.view(session.seat_of(due[0].id))
        move, _ = session.game.hint(view, club.random)
        await due[0].slash("play", move=session.game.spell(move, view))
        # Dismissed, or the browser would have dozens of maps to load.
        del club.env.backend.messages[club.channel.id][due[0].panel.stored.id]


async def tour(club: Club, camera: Camera) -> None:
    red, blue = club.everyone[:2]
    await red.slash("new", game="men", computers=2)
    lobby = club.last_post
    await blue.press("Join", on=lobby)
    await blue.choose("Trolls")
    await red.choose("Fairies")
    await camera.snap("lobby", red, lobby)
    await camera.snap("race", red)
    await camera.snap_form("settings-form", red, "Settings", lobby)
    await red.press("Players", on=lobby)
    await camera.snap("players", red)

    await red.slash("start")
    await camera.snap("first-post", red, club.last_post)
    await red.press("Play", on=club.last_post)
    await camera.snap("my-turn", red)
    await red.press("1")
    await camera.snap("choose-a-place", red)
    await red.slash("play", move="men walia")
    await camera.snap("mistyped-move", red)
    await blue.press("Play", on=club.last_post)
    await camera.snap("suggested-plan", blue)
    await accept(blue)
    await camera.snap("plan", blue)
    await blue.press("More")
    await camera.snap("more", blue)

    await play_on(club, 1, 8)
    await camera.snap("later-post", red, club.last_post)
    await camera.snap("tidied-post", red, club.posts()[-2])
    await blue.slash("hand")
    await camera.snap("coming-back", blue)
    await club.wait(hours=19)
    await camera.snap("reminder", red, club.last_post)
    await play_on(club, 1, 1000)
    await camera.snap("last-post", red, club.last_post)
    for command in ("replay", "stats", "export"):
        await red.slash(command)
        await camera.snap(command, red)

    await red.slash("new", game="men", computers=9, pace="open")
    await red.slash("start")
    await play_on(club, 2, 3)
    await camera.snap("crowded-post", red, club.last_post)
    await blue.slash("board")
    await camera.snap("board", blue)


async def corners(club: Club, camera: Camera) -> None:
    """Screens that a game reaches only by chance."""
    red, _ = await table_at(
        club,
        club.everyone[:2],
        dwarves="Baetica",
        elves="Suionia",
        hand="men magic grow move",
        deck="hide kill men grow mine move",
        pace="open",
    )
    await red.slash("hand")
    await camera.snap("magic-warning", red)
    await accept(red)
    await camera.snap("magic-look", red)
    await red.choose("0")
    await camera.snap("magic-order", red)
    await red.press("Done")
    await open_step(red, "Men")
    await red.choose("men Baetica")
    await camera.snap("in-danger", red)
    await open_step(red, "Stop")
    await camera.snap("stop", red)


async def commands(club: Club, camera: Camera) -> None:
    """The screens that both games share."""
    red = club.everyone[0]
    await red.slash("hand")
    await camera.snap("no-game", red)
    await red.slash("new", game="men", computers=1)
    await red.slash("start")
    for command in (
        "help",
        "rules",
        "games",
        "away",
        "leave",
        "table end",
        "forget-me",
        "settings",
    ):
        await red.slash(command)
        await camera.snap(command.replace(" ", "-"), red)
    await camera.snap_form("hours-form", red, "Change")
