from cogs.kit.cog import Cog


class Learning(Cog):
    pass
