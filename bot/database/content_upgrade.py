"""Moves schema 12's words and pictures into `content`, as part of migration 14.

It reads documents as plain JSON, so it holds however the models change. What is damaged stays as
it is, for the bot to set aside.
"""

import hashlib
import json
import re
import secrets
import sqlite3
from contextlib import suppress
from typing import Any

from bot.database import packing

_KINDS = {
    **{key: key for key in ("name", "scene", "effect", "description")},
    **dict.fromkeys(("eats", "carries"), "likes"),
    **dict.fromkeys(("eat_yell", "grab_yell"), "yell"),
    **dict.fromkeys(("picture", "photo", "sheet", "other_picture"), "picture"),
    **dict.fromkeys(("moves", "grabs", "ways"), "way"),
    "words": "effect",
}
_BLANKS = {
    "player": "Former player",
    "name": "Mystery Monster",
    "way": "claws",
    "scene": "Some long-forgotten Stuff",
    "effect": "Something happens, though nobody remembers what",
}
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_STUFF = re.compile(
    rf"stuff (\d+) ({_QUOTED})(?: eats((?: #\d+)+))?(?: carries((?: #\d+)+))?(?: likes none)?"
    rf"(?: (picture|drawing) (\S+))?(?: showing ({_QUOTED}))?(?: effect ({_QUOTED}))?"
)
_DAMAGED = (ValueError, LookupError, TypeError, AttributeError, *packing.UNPACKING_ERRORS)


class Upgrade:
    """Converts one holder at a time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self._texts: dict[tuple[object, ...], str] = {}
        self._made_from: dict[str, str] = {}
        self._step: int | None = None
        """The one being converted."""

    def run(self) -> None:
        self._move_pictures()
        for (table_id,) in self._sql("SELECT id FROM tables").fetchall():
            self._move_table(table_id)
        for row in self._sql("SELECT id, owner, guild, doc, cut_out FROM gallery").fetchall():
            with suppress(*_DAMAGED):
                self._move_monster(*row)
        for owner, monster, changed, saved_at, doc, guild in self._sql(
            "SELECT *, coalesce((SELECT guild FROM gallery WHERE id = monster), 0) FROM sketchbooks"
        ).fetchall():
            with suppress(*_DAMAGED):
                self._move_draft(owner, guild, 0, monster, changed, saved_at, json.loads(doc))
        self._sql("DELETE FROM content WHERE id NOT IN (SELECT content FROM uses)")

    def _move_pictures(self) -> None:
        """Pictures are forms of one drawing if they were linked, or have the same bytes."""
        parents: dict[tuple[int, str], tuple[int, str]] = {}

        def root(node: tuple[int, str]) -> tuple[int, str]:
            while parents.setdefault(node, node) != node:
                parents[node] = node = parents[parents[node]]
            return node

        nodes = {}
        for id_, owner, links, added_at, data in self._sql(
            "SELECT id, owner, (SELECT json_group_array(link) FROM (SELECT drawing AS link FROM "
            "drawings WHERE picture = id UNION SELECT monster FROM likenesses WHERE picture = id)),"
            " added_at, data FROM pictures "
            "UNION ALL SELECT id || '-portrait', owner, json_array(id), 0, portrait FROM gallery "
            "UNION ALL SELECT id || '-sheet', owner, json_array(id), 0, sheet FROM gallery "
            "UNION ALL SELECT id, owner, json_array(owner), 0, data FROM sketchbook_pictures"
        ):
            if data:
                row = id_, owner, added_at, data
                self._sql("INSERT INTO content VALUES (?, ?, 'picture', '', 0, NULL, ?, ?)", row)
                nodes[id_] = owner, hashlib.sha256(data).hexdigest()
                for link in json.loads(links):
                    parents[root((owner, str(link)))] = root(nodes[id_])
        for id_, node in nodes.items():
            self._made_from[id_] = root(node)[1]
            self._sql("UPDATE content SET made_from = ? WHERE id = ?", (root(node)[1], id_))

    def _move_monster(self, id_: str, owner: int, guild: int, doc: str, cut_out: int) -> None:
        monster = json.loads(doc) | {"picture": f"{id_}-portrait"}
        kept = {"monster": monster, "sheet": f"{id_}-sheet", "cut_out": bool(cut_out)}
        self._hold(f"monster:{id_}", guild)
        doc = _dump(self._swap(kept, [owner]))
        self._sql("UPDATE gallery SET doc = ? WHERE id = ?", (doc, id_))

    def _move_draft(
        self, owner: int, guild: int, table: int, monster: Any, changed: int, at: float, form: Any
    ) -> None:
        self._hold(f"draft:{(id_ := secrets.token_hex(8))}", guild)
        if self._sql("SELECT 1 FROM drafts WHERE monster = ?", (monster,)).fetchall():
            monster, form["is_new"] = None, True  # Its second draft lives on as another monster.
        row = id_, owner, table, monster, changed, at, _dump(self._swap(form, [owner]))
        self._sql("INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def _move_table(self, table_id: int) -> None:
        sql = "SELECT guild, channel, CAST(doc AS BLOB) FROM tables WHERE id = ?"
        guild, channel, stored = self._sql(sql, (table_id,)).fetchone()
        self._hold(f"table:{table_id}", guild)
        table: Any = {}
        with suppress(*_DAMAGED):
            self._move_document(table_id, table := json.loads(stored))
        for owner, kind, words in self._rows("owner, kind, words FROM shown_words", table_id):
            self._text(words, kind, [owner])
        for (picture,) in self._rows("picture FROM showings", table_id):
            self._use(picture, public=True)
        self._move_posts(table_id, channel, table if isinstance(table, dict) else {})
        if self._rows("1 FROM old_posts", table_id, "AND kind = 'card'"):
            self._sql("DELETE FROM tables WHERE id = ?", (table_id,))
            for rows in ("mentions", "unlisted_posts"):  # Foreign keys are off in a migration.
                self._sql(f"DELETE FROM {rows} WHERE table_id = ?", (table_id,))

    def _move_document(self, table_id: int, table: Any) -> None:
        players, holder, guild = table["players"], self._holder, self._guild
        seats = [[u for u in (*p.get("former", ()), p["user"]) if u] for p in players]
        table["name"] = self._text(table.get("name"), "table name", [table.pop("named_by", None)])
        posts = [post for post in (table.get("post"), table.get("shown")) if post]
        for post in posts:
            post.pop("outdated", None)
        for note in (note for it in (table, *posts) for note in it.get("notes", ())):
            note["name"] = self._text(note.get("name", ""), "player", [note["user"]])
        for player in (*players, *table.get("latecomers", ())):
            sitters = [*player.get("former", ()), *filter(None, [player["user"]])]
            player["anonymous"] = bool(player["user"]) and player["name"] == "Former player"
            player["name"] = self._text(player["name"], "player", sitters[-1:])
            if table["game"] == "party":
                player["entry"] = self._swap(player.get("entry"), sitters[:1], public=True)
                for key in ("plan", "move_draft"):
                    player[key] = self._swap(player.get(key), sitters[-1:])
            form = player.pop("entry_draft", None)
            if form and player["user"] and form.get("step") != "done":
                player["making"], user = True, player["user"]
                brought = self._rows("monster FROM outings", table_id, f"AND owner = {user}")
                was = brought[0][0] if brought and not form.get("is_new", True) else None
                self._move_draft(user, guild, table_id, was, True, table["active_at"], form)
                self._hold(holder, guild)
        if table["game"] == "party":
            self._move_log(table_id, seats)
        self._sql("UPDATE tables SET doc = ? WHERE id = ?", (_dump(table), table_id))

    def _move_log(self, table_id: int, seats: list[list[int]]) -> None:
        steps = self._rows("number, seat, move, events, state FROM steps", table_id, "ORDER BY 1")
        blobs, states = {step[0]: step[-1] for step in steps}, dict[int, bytes]()
        for number, seat, move, events, blob in steps:
            self._step = number
            with suppress(*_DAMAGED):
                events = _dump(self._swap(json.loads(events), [], seats, public=True))
                if played := _as_json(move):
                    by = seats[seat][:1] if "monster" in played else seats[seat]
                    move = _dump(self._swap(played, by))
            with suppress(*_DAMAGED):
                state = json.loads(packing.unpack(number, blobs)[number])
                for guest, sitters in zip(state["guests"], seats, strict=False):
                    guest["monster"] = self._swap(guest["monster"], sitters[:1], public=True)
                presenter = seats[state["turn"]["stuff"]["presenter"]] if state["turn"] else []
                states[number] = _dump(self._swap(state, presenter, seats)).encode()
                states = {link: states[link] for link in packing.chain(number)}
                blob = packing.pack(number, states[number], states)
            sql = "UPDATE steps SET move = ?, events = ?, state = ? WHERE table_id = ?"
            self._sql(f"{sql} AND number = ?", (move, events, blob, table_id, number))
        self._step = None

    def _move_posts(self, table_id: int, channel: int, table: Any) -> None:
        """Schema 12 did not list all that a post showed, so each is given all that it may."""
        held = self._sql(
            "SELECT id, owner, kind FROM uses JOIN content ON id = uses.content "
            "WHERE holder = ? AND public",
            (self._holder,),
        ).fetchall()
        seated = {owner for _, owner, kind in held if kind == "player"}
        showings = self._rows("message, picture FROM showings", table_id)
        posts = {message: ("news", 0, -1, 0) for message, _ in showings}
        if shown := table.get("shown"):
            kind = "lobby" if shown["lobby"] else "story"
            posts[shown["message"]] = kind, shown["first"], shown["last"], 0
        columns = "message, kind, first, last, outdated FROM old_posts"
        posts |= {row[0]: row[1:] for row in self._rows(columns, table_id)}
        for message, (kind, first, last, outdated) in posts.items():
            named = self._rows("user FROM old_post_people", table_id, f"AND message = {message}")
            people = {user for (user,) in named} | (seated if kind in ("story", "lost") else set())
            pictures = {picture for post, picture in showings if post == message}
            shows = pictures | {
                id_
                for id_, owner, what in held
                if (what == "table name" and kind in ("thread", "lobby", "call"))
                or (what in ("player", "name") and (kind == "lobby" or owner in people))
                or (what != "picture" and kind in ("entry", "card") and owner in people)
            }
            stale = outdated or not pictures <= self._made_from.keys()
            row = message, self._guild, channel, self._holder, "news" if kind == "call" else kind
            more = first, last, " ".join(shows), bool(pictures), stale, bool(outdated)
            self._sql("REPLACE INTO posts VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?)", row + more)
            for user in people:
                self._sql("REPLACE INTO post_people VALUES (?, ?)", (message, user))

    def _hold(self, holder: str, guild: int) -> None:
        self._holder, self._guild, self._step = holder, guild, None
        self._scenes: dict[int, Any] = {}
        self._used: set[tuple[str, bool, bool]] = set()

    def _swap(self, whole: Any, authors: list[int], seats: Any = (), public: bool = False) -> Any:
        """The JSON with ids in place of its content, which is by these people or a presenter."""

        def swap(value: Any, by: list[int], kind: str, made_from: str | None = None) -> Any:
            if isinstance(value, str) and kind == "picture":
                return self._use(value, public)
            if isinstance(value, str) and kind:
                described = made_from if kind == "description" else None
                return self._text(value, kind, by, described, public)
            if isinstance(value, list) and kind in ("", "way"):
                return [swap(each, by, kind) for each in value]
            if not isinstance(value, dict):
                return value
            by = seats[value["presenter"]] if "presenter" in value else by
            made_from = self._made_from.get(str(value.get("picture") or value.get("sheet")))
            if "scene" in value and "number" in value:  # A hoard held only the start of a scene.
                value["scene"] = self._scenes.setdefault(value["number"], value["scene"])
            return {
                key: each
                if key == "monster" and seats
                else swap(each, by, kind if kind == "way" else _KINDS.get(key, ""), made_from)
                for key, each in value.items()
            }

        return swap(whole, authors, "")

    def _text(
        self, text: Any, kind: str, by: list[int], made_from: str | None = None, public: bool = True
    ) -> Any:
        if text and text == _BLANKS.get(kind):
            return []
        if not (text and any(by)) or (kind, text) == ("way", "scurries"):
            return text
        owner, *others = authors = [user for user in by if user]
        key = *authors, kind, text, made_from, kind == "player" and self._holder
        if key not in self._texts:
            id_ = self._texts[key] = secrets.token_hex(8)
            row = id_, owner, kind, made_from, text
            self._sql("INSERT INTO content VALUES (?, ?, ?, ?, 0, NULL, 0, ?)", row)
            for user in others:
                self._sql("REPLACE INTO possible_authors VALUES (?, ?)", (user, id_))
        return self._refer(self._texts[key], public)

    def _use(self, picture: str, public: bool) -> Any:
        if picture in self._made_from:
            return self._refer(picture, public)
        return None if self._step is None else picture  # It has gone, but the record named it.

    def _refer(self, id_: str, public: bool) -> list[str]:
        if (id_, public, self._step is None) not in self._used:
            self._used.add((id_, public, self._step is None))
            self._sql(
                "INSERT INTO uses VALUES (?, ?, ?, ?, ?, 0, NULL) ON CONFLICT DO UPDATE "
                "SET public = public OR excluded.public, step = coalesce(step, excluded.step)",
                (self._holder, id_, self._guild, public, self._step),
            )
        return [id_]

    def _rows(self, select: str, table_id: int, more: str = "") -> list[Any]:
        return self._sql(f"SELECT {select} WHERE table_id = ? {more}", (table_id,)).fetchall()


def _as_json(move: str) -> Any:
    """A spelled move that quotes anyone's words, as the log now holds it."""
    verb, _, rest = move.partition(" ")
    if verb == "arrive":
        return {"kind": verb, "monster": json.loads(rest)}
    if verb == "give":
        return {"kind": verb, "friend": int(rest.split()[0][1:]) - 1}
    if rest.startswith('"'):
        return {"kind": verb, "effect": json.loads(rest)}
    if not (found := _STUFF.fullmatch(move)):
        return None
    dice, scene, eats, carries, form, picture, showing, effect = found.groups()
    tasty, shiny = ([int(tag[1:]) - 1 for tag in (tags or "").split()] for tags in (eats, carries))
    return {
        "kind": "present",
        "scene": json.loads(scene),
        "dice": int(dice),
        "tasty": tasty,
        "shiny": shiny,
        "picture": picture,
        "cut_out": form == "drawing",
        "description": json.loads(showing or '""'),
        "effect": json.loads(effect or '""'),
    }


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
