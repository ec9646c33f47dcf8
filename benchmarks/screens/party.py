"""A tour of Monster Party."""

from benchmarks.screens.camera import Camera
from benchmarks.screens.men import play_on
from testkit.club import Club, Friend
from testkit.games.party import drawing


async def tour(club: Club, camera: Camera) -> None:
    await _make_monsters(club, camera)
    await club.everyone[0].slash("start")
    await camera.snap("first-post", club.everyone[0], club.last_post)
    seen: set[str] = set()
    while due := await club.due():
        friend, view = due[0], (await club.session()).view(None)
        if view.phase not in seen:
            seen.add(view.phase)
            await camera.snap(f"post-{view.phase}", friend, club.last_post)
            await friend.press("Play", on=club.last_post)
            await camera.snap(view.phase, friend)
            if view.phase == "present":
                await _draw_stuff(camera, friend)
                await _come_late(club, camera)
                continue
        elif "loser" not in seen and view.guests[view.due[0]].loser:
            seen.add("loser")
            if "Say what" in (await friend.slash("hand")).buttons:
                await camera.snap("late-effect", friend)
        await friend.slash("play", move=club.random.choice(await friend.moves()))
        del club.env.backend.messages[club.channel.id][friend.panel.stored.id]
        if view.number > 8:
            await camera.snap("later-post", friend, club.last_post)
            await friend.slash("board")
            await camera.snap("board", friend)
            await play_on(club, 1, 1000)
    red = club.everyone[0]
    await camera.snap("last-post", red, club.last_post)
    await red.slash("gallery")
    await camera.snap("gallery", red)
    await red.press("Show it here")
    await camera.snap("shown-off", red, club.last_post)
    await red.press("Adventures")
    await camera.snap("adventures", red)


async def _draw_stuff(camera: Camera, friend: Friend) -> None:
    await camera.snap_form("stuff-form", friend, "Send my drawing")
    await friend.press("Send my drawing")
    await friend.submit(picture=drawing("pink"), scene="A wobbly cake in a paper hat", dice=["2"])
    await camera.snap("stuff-preview", friend)
    await friend.press("Bring it")


async def _come_late(club: Club, camera: Camera) -> None:
    late = club.everyone[-1]
    await late.slash("join")
    await camera.snap("late-guest", late)
    await late.slash("monster", name="Tardy", size=5, eat=1, move=2, grab=2)
    await camera.snap("at-the-door", late)


async def _build(camera: Camera, friend: Friend) -> None:
    await friend.slash("monster")
    await friend.press("Build one")
    for part in ("bumpy", "teal", "3 eyes", "fangs", "wings", "pincers", "horns"):
        if part in friend.panel.buttons:  # Chance may have given it already.
            await friend.press(part)
        await camera.snap(f"build-{part.split()[-1]}", friend)
        await friend.press("Done" if part == "horns" else "Next")
    await camera.snap("built", friend)


async def _make_monsters(club: Club, camera: Camera) -> None:
    red, blue, green, _ = club.everyone
    await red.slash("new", game="party", computers=1)
    lobby = club.last_post
    await camera.snap("maker", red)
    await camera.snap_form("upload-form", red, "Send my drawing")
    await red.slash("monster", sketch=("notes.pdf", b"%PDF-1.7"))
    await camera.snap("not-a-picture", red)
    await red.slash("monster", sketch=drawing())
    await camera.snap("squares", red)
    await red.press("Next")
    await camera.snap("dice", red)
    onward = next(label for label in red.panel.buttons if label.startswith("Next"))
    await camera.snap_form("name-form", red, onward)
    await red.press(onward)
    await red.submit(name="Sir Wobbles", eats="cake", carries="hats")
    await camera.snap("card", red)
    await camera.snap_form("yells-form", red, "Artist, yells & alt text")
    await red.press("Bring it to the party")
    await camera.snap("card-post", red, club.last_post)
    await _build(camera, blue)
    await blue.slash("monster", name="Gloop", size=6, eat=1, move=2, grab=3, carries="geese")
    await green.slash("monster", name="Nib", size=4, eat=1, move=1, grab=2)
    await camera.snap("lobby", red, lobby)
