from zoneinfo import available_timezones

import pytest

from bot.people.phrases import gazetteer
from bot.people.phrases.zones import read_zone, spell_zone, suggest_zones
from engine.errors import Malformed
from engine.words import fold
from tests.support.clocks import at

NOW = at("2027-03-03T14:20Z")
NAMES = {
    "America/New_York": "EST|edt|ET|Atlanta|NYC|Eastern Time|east coast|Portland, ME|Boston MA",
    "America/Chicago": "CST|Central Time|Texas|St. Louis, MO|saint louis usa|Austin TX USA",
    "America/Los_Angeles": "San Francisco|PST|SF|Seattle|Portland Oregon|Pacific Daylight Time",
    "America/Toronto": "Ontario|London, Ontario|Ottawa",
    "Asia/Kolkata": "Delhi|Bombay|India|UTC+5:30|GMT+5.5|India Standard Time",
    "Europe/Berlin": "CET|CEST|Germany|Deutschland|München|Berlin time|I live in Hamburg",
    "Europe/London": "UK|U.K.|BST|Scotland|England",
    "Europe/Moscow": "Москва|MSK",
    "Europe/Rome": "Milan|Milano",
    "Etc/GMT-2": "UTC+2|utc + 2|+02:00|GMT+0200",
    "Etc/GMT+5": "UTC-5|UTC−5|GMT minus 5",
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(name, zone) for zone, names in NAMES.items() for name in names.split("|")]
)
async def test_a_zone_is_found_by_what_people_call_it(typed, zone):
    assert (await read_zone(typed, NOW)).taken.zone == zone


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("IST", "Asia/Kolkata Asia/Jerusalem Europe/Dublin"),
        ("USA", "America/New_York America/Chicago America/Los_Angeles America/Denver"),
        ("Portland", "America/Los_Angeles America/New_York"),
        ("Georgia", "America/New_York Asia/Tbilisi"),
        ("AEST", "Australia/Sydney Australia/Brisbane"),
        ("Etc/GMT+2", "Etc/GMT+2 Etc/GMT-2"),
        ("Munich, Bavaria", "Europe/Berlin"),
        ("Smallville, Kansas", "America/Chicago"),
    ],
)
async def test_a_name_with_several_meanings_is_not_guessed(typed, offered):
    taken, others = await read_zone(typed, NOW)
    assert taken is None and {place.zone for place in others} >= set(offered.split())


async def test_a_namesake_is_offered_beside_the_usual_meaning_but_a_historic_name_is_not():
    assert "Asia/Shanghai" in [place.zone for place in (await read_zone("CST", NOW)).others]
    assert (await read_zone("Milan", NOW)).others == ()  # Syracuse, New York, was once called so.


@pytest.mark.parametrize(
    "typed", ["Narnia", "Atlantia", "UTC+15", "UTC+2:10", "?", " ", "a " * 3000]
)
async def test_an_unknown_name_gets_examples_and_no_look_alike(typed):
    with pytest.raises(Malformed, match="Berlin, Canada, EST, UTC") as refusal:
        await read_zone(typed, NOW)
    assert "mean" not in str(refusal.value)


async def test_every_name_that_the_first_release_took_means_what_it_meant():
    known = sorted(
        {"UTC", "GMT", *(z for z in available_timezones() if "/" in z and "GMT" not in z)}
    )
    whole = {fold(zone.replace("_", " ")): zone for zone in known}
    names = {name.rpartition("/")[2]: zone for name, zone in whole.items()} | whole
    assert {name: (await read_zone(name, NOW)).taken.zone for name in names} == names


@pytest.mark.parametrize("typed", ["", "ber", "san f", "port", "Europe/", "IST", "UTC+2", "usa"])
async def test_what_autocomplete_offers_is_read_back_by_its_label_and_its_value(typed):
    places = await suggest_zones(typed, NOW)
    assert 0 < len(places) <= 25
    for place in places:
        assert len(place.label(NOW)) <= 100
        for sent in (place.label(NOW), spell_zone(place.zone)):
            assert (await read_zone(sent, NOW)).taken.zone == place.zone


def test_the_index_names_only_zones_that_exist():
    assert {entry.zone for entry in gazetteer.starting("")} <= available_timezones()
