"""A tour of what finished games leave behind: /history, /ladder and /stats."""

from benchmarks import archive
from benchmarks.screens.camera import Camera
from bot.tables.model import Member
from testkit.club import Club

REGULARS = (
    *("Çağla", "Maximiliana Featherstonehaugh", "dice_goblin", "小林", "Jo 🐉", "Ünal"),
    *("*sam*", "Bartholomew", "Kit", "Noor"),
)


async def tour(club: Club, camera: Camera) -> None:
    red, blue = club.everyone[:2]
    for command in ("history", "ladder", "stats"):
        await red.slash(command)
        await camera.snap(f"no-{command}", red)
    people = [Member(id=f.id, name=f.name) for f in (red, *map(club.friend, REGULARS))]
    async with club.backstage():
        await archive.fill(club.bot.database, club.guild.id, [club.channel.id], people, 60)
    for command in ("history", "ladder", "stats"):
        await red.slash(command)
        await camera.snap(command, red)
    await blue.slash("ladder")
    await blue.press("Lower")
    await camera.snap("ladder-not-joined", blue)
