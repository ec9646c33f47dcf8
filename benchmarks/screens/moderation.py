"""A tour of moderation: a report, take-downs, a bar and the log."""

from benchmarks.screens.camera import Camera
from testkit.club import Club
from testkit.moderation import report


async def tour(club: Club, camera: Camera) -> None:
    mod, rude, guest, *_ = club.everyone
    role = club.guild.create_role("Wardens", mentionable=True)
    club.env.backend.get_member(club.guild.id, mod.id).role_ids.append(role.id)
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.moderator_role, server.log_channel = role.id, club.channel.id
    await rude.slash("new", game="party", laps=1, name="Friday feast")
    for size, (friend, name) in enumerate(((rude, "Rude Word"), (mod, "Gob"), (guest, "Nib")), 3):
        await friend.slash("monster", name=name, size=size, eat=1, move=1, grab=1, eats="pies")
    await rude.slash("start")
    await rude.slash("stuff", scene="Something that nobody wanted to read", dice=1)
    post = club.last_post
    await report(guest, post, "That scene is aimed at me.")
    await camera.snap("reported", guest)
    await camera.snap("report", mod, club.last_post)

    listed = await mod.slash("table remove-words")
    await camera.snap("words", mod)
    await mod.choose(listed.options[1]["value"])
    await camera.snap("words-confirm", mod)
    await mod.press("Take them down")
    await camera.snap("words-gone", mod)
    await mod.slash("table remove-player", player=rude.actor, erase=True)
    await camera.snap("erase-confirm", mod)
    await mod.press("Erase them")
    await camera.snap("erased", mod)
    await camera.snap("post-afterwards", mod, post)

    await mod.slash("table moderate")
    await mod.press("Bars")
    await mod.send_control("mt:choose-bar:0", str(rude.id))
    await camera.snap("bar-confirm", mod)
    await mod.press("Bar them")
    await camera.snap("bars", mod)
    await mod.press("Log")
    await camera.snap("log", mod)
    await rude.slash("join")
    await camera.snap("barred", rude)
