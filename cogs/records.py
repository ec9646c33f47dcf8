from cogs.kit.cog import Cog


class Records(Cog):
    pass
