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


async def test_start_leads_straight_to_my_round_and_pings_only_the_others(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men", pace="open")
    await guest.slash("join")
    assert "Play this round" in (await host.slash("start")).buttons
    assert club.last_post.pinged == {guest.id}
