from engine.men.model.races import Race
from engine.men.text.lore import LORE


async def test_each_race_is_introduced_where_it_is_chosen(club):
    host = club.friend("host")
    await host.slash("new", game="men")
    menu = await host.press("Choose race", on=club.last_post)
    offered = {option["value"]: option["description"] for option in menu.options}
    for race in Race:
        assert offered[race].startswith(LORE[race].motto) and not offered[race].endswith("…")
        shown = await host.choose(race)
        assert LORE[race].story in shown.text and LORE[race].advice in shown.text
