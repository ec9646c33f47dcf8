"""`plain`, judged by a CommonMark parser and by Discord's own extra markup."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cogs.framework.context import refusal
from cogs.framework.text import plain, strong
from engine.errors import Refused

seeded = settings(derandomize=True, deadline=None, max_examples=400)
MARKUP = [
    *("*", "**", "_", "__", "~~", "`", "```", "||", "\\", "# ", "-# ", "> ", ">>> ", "- ", "+ "),
    *("1. ", "100. ", "[a](https://a.test)", "https://a.test", "<https://a.test>", "<@1>", "<@&1>"),
    *("<#1>", "<t:1:R>", "<:a:1>", "</a:1>", "@everyone", "@here", "@", "\n", " ", "a", "é", "👾"),
]
TYPED = st.lists(st.sampled_from(MARKUP), max_size=8).map("".join)
# Discord has no entities, no `1)` lists, and keeps control characters.
PROSE = st.text(st.characters(exclude_categories=("Cc", "Cs"), exclude_characters="&)"))
DISCORD_ONLY = re.compile(r"\|\||<[@#:t/]|@everyone|@here|://|^-#")


def read(markup):
    """The kinds of formatting in it, and the words that a reader sees."""
    blocks = MarkdownIt().enable("strikethrough").parse(markup)
    tokens = [token for block in blocks for token in block.children or [block]]
    kinds = {token.type for token in tokens} - {"paragraph_open", "paragraph_close", "text"}
    return kinds, "".join(token.content for token in tokens)


@seeded
@given(TYPED | PROSE)
@example("100. a")
def test_plain_text_shows_as_typed_on_one_line(typed):
    assert read(plain(typed)) == (set(), " ".join(typed.split()))


@seeded
@given(TYPED)
def test_no_mention_link_or_spoiler_survives(typed):
    unescaped = re.sub(r"\\.", "_", plain(typed))
    assert not DISCORD_ONLY.search(unescaped)


@seeded
@given(TYPED.filter(str.strip))
def test_a_name_cannot_break_out_of_its_bold(typed):
    assert read(strong(typed)) == ({"strong_open", "strong_close"}, " ".join(typed.split()))


@pytest.mark.parametrize(
    ("said", "tappable"),
    [
        ("Use /join, or /table end.", ["/join", "/table end"]),
        ("席がないよ。/joinで入ってね。", ["/join"]),
        ("No “a /join b”, „a /join b“, « /join », 「/join」 or and/or.", []),
    ],
)
def test_a_refusal_makes_its_commands_tappable_but_not_those_that_it_quotes(said, tappable):
    assert refusal(Refused(said)).split("`")[1::2] == tappable
