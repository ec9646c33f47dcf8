from cogs.kit.cog import Cog
from cogs.kit.visit import Visit


class Privacy(Cog):
    pass


async def choose_picture(visit: Visit) -> None:
    await visit.say("Nothing to remove.")
