"""A tour of finding a game, filling it and coming back to it, and of the guide."""

from benchmarks.screens.camera import Camera
from cogs.help import guide
from testkit.club import Club


async def tour(club: Club, camera: Camera) -> None:
    red, blue, green, newcomer = club.everyone
    role = club.guild.create_role("Board gamers", mentionable=True)
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.call_role = role.id
    await red.slash("new", game="men", name="Tuesday regulars", seats=3)
    lobby = club.last_post
    await red.press("Players", on=lobby)
    await red.send_control("mt:invite:1", str(blue.id), str(green.id))
    await camera.snap("players", red)
    await camera.snap_form("name-and-seats", red, "Name and seats")
    await camera.snap("invitation", blue, club.last_post)
    await red.press("Call players", on=lobby)
    await camera.snap("call", blue, club.last_post)
    await camera.snap("lobby", blue, lobby)
    await blue.slash("games")
    await camera.snap("games", blue)
    for friend in (blue, green):
        await friend.slash("join")
    await camera.snap("last-to-join", green)
    await newcomer.slash("join")
    await camera.snap("full", newcomer)
    await green.press("I'm ready")

    await green.slash("new", game="party", name="Cake night", preset="live")
    await camera.snap("thread-offer", green)
    await green.press("Open a thread")
    await camera.snap("thread-opened", green)
    await newcomer.slash("tables")
    await camera.snap("tables", newcomer)
    await red.slash("table replace", newcomer=newcomer.actor, player=blue.actor)
    await camera.snap("seat-offer", blue, club.last_post)
    await green.slash("away", time="3 days")
    await camera.snap("away", green)
    await red.slash("table end")
    await red.press("End the game")
    ending = club.last_post
    await blue.slash("recap")
    await camera.snap("recap", blue)
    await red.press("Rematch", on=ending)
    await camera.snap("rematch", blue, club.last_post)


async def guide_tour(club: Club, camera: Camera) -> None:
    red = club.everyone[0]
    await red.slash("help")
    await camera.snap("help", red)
    for task in guide.TASKS:
        await red.choose(task)
        await camera.snap(task, red)
    await red.press("Back")
    await red.press("Commands")
    await camera.snap("commands", red)
    await red.slash("rules")
    await camera.snap("rules", red)
    await red.slash("rules", topic="deadline")
    await camera.snap("deadlines", red)
