"""Each person reads their own language, and a table's channel reads the table's."""

import gettext
import re
from string import ascii_letters

import pytest
from discord import AppCommandType, Permissions

from engine import language
from engine.language import _
from engine.men.model.board import standard_board
from engine.party import stock
from rendering.common import lettering
from testkit.games.party import MIXED, make, party
from testkit.random_play.witness import controls_on

MADE_UP = "uk"
"""It borrows Ukrainian's code, so that Babel's lists and units are in Cyrillic too."""
CYRILLIC = str.maketrans(ascii_letters, 2 * "абцдефгхийклмнопярстувшжыз")
KEPT = re.compile(r"(\{[^}]*\}|`[^`]*`|/[a-z-]+)")
NOT_PROSE = re.compile(
    r"</[^>]*>|<t:[^>]*>|`[^`]*`|https://\S+|“[^”]*”|(?<!\w)/(table )?[a-z-]+|\w+…"
)
ASCII_JOIN = re.compile(r".{,12}(?:。 [ぁ-鿿]|[ぁ-鿿]\**[,;:.]\** ).{,12}")
WORDY = ("content", "label", "placeholder", "description", "title")
RED = 4


class MadeUp(gettext.NullTranslations):
    """English in other letters, and 40% longer."""

    def gettext(self, message):
        parts = KEPT.split(message)
        parts[::2] = [part.translate(CYRILLIC) for part in parts[::2]]
        return "".join(parts) + "ю" * (len(message) * 2 // 5)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def made_up(monkeypatch):
    real = language.catalogue
    monkeypatch.setattr(language, "catalogue", lambda c: MadeUp() if c == MADE_UP else real(c))
    monkeypatch.setattr(language, "LANGUAGES", [*language.LANGUAGES, MADE_UP])


def words_in(payload):
    if isinstance(payload, list):
        return [words for part in payload for words in words_in(part)]
    if not isinstance(payload, dict):
        return []
    own = [payload[key] for key in WORDY if isinstance(payload.get(key), str)]
    return own + [words for part in payload.values() for words in words_in(part)]


def speak(club, friend, code):
    club.env.locales[friend.id] = code
    return friend


async def wander(club, friend, shown, taps, seen):
    """Follows controls, the untried first, but no red one."""
    for __ in range(taps):
        controls = [c for c in controls_on(shown) if c.get("style") != RED and c["type"] in (2, 3)]
        if not controls:
            return
        club.random.shuffle(controls)
        control = min(controls, key=lambda c: seen.count(c["custom_id"].split(":")[1]))
        seen.append(control["custom_id"].split(":")[1])
        values = [club.random.choice(control["options"])["value"]] if "options" in control else []
        if not {"language", "set-up", "new-thread", "practice"}.isdisjoint(seen[-1:]):
            continue
        shown = await friend.send_control(control["custom_id"], *values, on=shown)


async def play_to_the_end(club, friends, game, taps=0):
    host, seen = friends[0], []
    await host.slash("new", game=game, computers=1, **{"laps": 2} if game == "party" else {})
    for number, friend in enumerate(friends):
        await friend.slash("join")
        if game == "party":
            await make(friend, name=f"Монстр {number}")
    await host.slash("start")
    table = await club.bot.tables.open_in(club.channel.id)
    for move in range(1000):
        if not (due := await club.due(table)):
            return
        if move % 3 == 0:
            await wander(club, due[0], await due[0].slash("hand"), taps, seen)
        for friend in (await club.due(table))[:1]:
            session = await club.session(table)
            view = session.view(session.seat_of(friend.id))
            chosen = session.game.players["steady"](view, club.random)
            typed = session.game.spell(chosen, view)
            panel = await friend.slash("play", move=re.sub("^stuff .*", "stuff 1 Пиріг", typed))
            assert panel.text.startswith("✅"), panel
    raise AssertionError("the game never ended")


@pytest.mark.pictures
@pytest.mark.parametrize("game", ["men", "party"])
async def test_no_english_gets_through(club, made_up, monkeypatch, game):
    drawn, draw = [], lettering.drawable
    monkeypatch.setattr(lettering, "drawable", lambda *text: drawn.append(draw(*text)) or drawn[-1])
    club.env.server_locale = MADE_UP
    friends = [speak(club, club.friend(name), MADE_UP) for name in ("Ганна", "Богдан")]
    admins = club.guild.create_role("Админ", permissions=Permissions(administrator=True))
    friends.append(speak(club, club.friend("Модератор", roles=[admins]), MADE_UP))
    before = len(club.env.http_requests)

    await play_to_the_end(club, friends[:2], game, taps=2)
    seen = []
    for command in club.bot.tree.walk_commands(type=AppCommandType.chat_input):
        if hasattr(command, "parameters") and not any(p.required for p in command.parameters):
            friend = friends[2 if command.name in ("setup", "moderate") else 0]
            if (shown := await friend.slash(command.qualified_name)) and not friend.result.modal:
                await wander(
                    club, friend, shown, 6 if command.name in ("puzzle", "help") else 2, seen
                )

    sent = [words for it in club.env.http_requests[before:] for words in words_in(it.json)]
    names = [*standard_board().at, *map(language.own_name, language.LANGUAGES), "Monstertable"]
    names += [player.name for player in (await club.session()).table.players]
    names += [front + back for front in stock.FRONTS.split() for back in stock.BACKS.split()]
    known = set(re.findall("[a-z]+", " ".join(names).casefold()))
    bare = {
        word: words
        for words in (*sent, *drawn)
        for word in re.findall("[A-Za-z]{3,}", NOT_PROSE.sub("", words))
        if word.casefold() not in known
    }
    assert len(sent) > 500 and drawn
    assert not bare


def say(code, message, **fields):
    with language.speaking(code):
        return _(message, **fields)


@pytest.mark.parametrize("game", ["men", "party"])
async def test_three_players_each_have_their_own_language_at_a_french_table(club, game):
    club.env.server_locale, codes = "fr", ("pt-BR", "de", "ja")
    friends = [speak(club, club.friend(code), code) for code in codes]
    await play_to_the_end(club, friends, game)
    assert say("fr", "Rematch") in club.last_post.buttons
    rematches = [say(code, "Rematch") for code in codes]
    assert len({*rematches, "Rematch"}) > 2
    for friend, code in zip(friends, codes, strict=True):
        assert friend.panel.text.startswith(say(code, "✅ Played: {moves}", moves=""))


@pytest.mark.parametrize("game", ["men", "party"])
async def test_japanese_is_not_joined_by_english_punctuation(club, game):
    club.env.server_locale = "ja"
    friends = [speak(club, club.friend(name), "ja") for name in ("はな", "けん")]
    await play_to_the_end(club, friends, game, taps=1)
    sent = [words for it in club.env.http_requests for words in words_in(it.json)]
    assert len(sent) > 300
    assert not {found for words in sent for found in ASCII_JOIN.findall(words)}


async def test_choices_overrule_discords_language_and_one_that_we_lack_is_english(club):
    ann = speak(club, club.friend("Ann"), "fi")
    await ann.slash("new", game="men", language="de")
    assert say("de", "Join") in club.last_post.buttons and "Start" in ann.panel.buttons
    await ann.slash("settings", language="ja")
    assert say("ja", "Start") in (await ann.slash("hand")).buttons
    await ann.slash("table language", language="es-ES")
    assert say("es-ES", "Join") in club.last_post.buttons
    await ann.slash("settings", language="auto")
    assert "Start" in (await ann.slash("hand")).buttons


def prefilled(node):
    """What a form's boxes hold as it opens, by name."""
    if isinstance(node, dict) and "custom_id" in node and node.get("value"):
        return {node["custom_id"]: node["value"]}
    inside = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return {name: words for part in inside for name, words in prefilled(part).items()}


async def test_stock_words_that_a_form_translated_stay_stock_if_sent_unchanged(club):
    ann = speak(club, club.friend("Ann"), "de")
    await ann.slash("new", game="party", computers=1)
    await ann.slash("monster")
    await ann.press(say("de", "Make one for me"))
    made = (await club.bot.galleries.draft_for(ann.id, 1)).form
    await ann.press(say("de", "Name"))
    words = prefilled(ann.result.modal)
    assert words["eats"] != made.eats and words["grab"] != ", ".join(made.ways["grab"])
    await ann.submit(**{**words, "carries": "Hüte"})
    sent = (await club.bot.galleries.draft_for(ann.id, 1)).form
    assert (sent.name, sent.eats, sent.ways) == (made.name, made.eats, made.ways)
    assert sent.carries == "Hüte"


async def test_stock_stuff_stays_stock_through_its_form(club):
    __, bog = await party(club, *MIXED[:2])
    await speak(club, bog, "de").slash("hand")
    await bog.press(say("de", "Surprise me"))
    saved = (await club.session()).plan(1).stuff
    await bog.slash("stuff")
    words = prefilled(bog.result.modal)
    assert words["scene"] != saved.scene and words["effect"] != saved.effect
    await bog.submit(**words)
    await bog.press(say("de", "Save for my turn"))
    assert (await club.session()).plan(1).stuff == saved


async def test_a_dm_follows_its_reader(club):
    ann, bob = (speak(club, club.friend(name), "de") for name in ("Ann", "Bob"))
    await bob.slash("settings", dms=True)
    await ann.slash("new", game="men", pace="open")
    await bob.slash("join")
    await ann.slash("start")
    await club.wait(300)
    said = [words for it in club.env.http_requests for words in words_in(it.json)]
    assert say("de", "Go to the table") in said and "Play" in club.last_post.buttons


async def test_discord_gets_each_description_in_each_language_within_its_limits(club):
    translator = club.bot.tree.translator
    for command in club.bot.tree.get_commands(type=AppCommandType.chat_input):
        payload = await command.get_translated_payload(club.bot.tree, translator)
        assert set(payload["description_localizations"]) >= {"de", "es-419", "ja"}, command.name
        assert not payload.get("name_localizations")
        assert 0 < longest_in(payload) <= 8000, command.name


async def test_the_apps_menu_is_in_each_language(club):
    tree = club.bot.tree
    commands = tree.get_commands(type=AppCommandType.message)
    assert len(commands) == 2
    for command in commands:
        names = (await command.get_translated_payload(tree, tree.translator))["name_localizations"]
        assert set(names) >= {"de", "es-ES", "fr", "ja", "pt-BR"}
        assert max(map(len, names.values())) <= 32


def longest_in(part):
    """What a command counts for at Discord: each field's longest translation, of at most 100."""
    total = len(str(part.get("value", "")))
    for key in ("name", "description"):
        forms = [part.get(key, ""), *(part.get(f"{key}_localizations") or {}).values()]
        assert max(map(len, forms)) <= 100, forms
        total += max(map(len, forms))
    return total + sum(map(longest_in, [*part.get("options", ()), *part.get("choices", ())]))
