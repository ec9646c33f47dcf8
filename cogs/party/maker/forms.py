"""The maker's forms."""

import re
from typing import Any

from discord import ui

from cogs.framework.forms import Answers, form, text_field
from cogs.party.fields import description_field, picture_field, words_field
from cogs.party.maker.controls import SentSketch, WroteExtras, WroteWords
from engine.language import N_, _, ngettext
from engine.party.model.monster import WORDS
from engine.party.planning.drafts import MonsterDraft
from engine.party.stock import as_stored, shown

LONGEST_WAYS = 200
_WAYS = {
    "move": (N_("How does it move?"), N_("flaps"), N_("flaps, oozes")),
    "grab": (N_("What does it grab with?"), N_("sticky tongue"), N_("sticky tongue, claws")),
}


def sketch_form(table: int) -> ui.Modal:
    hint = _("A photo from above with the whole sheet in view, or a drawing from any app.")
    drawing = picture_field(_("Your monster"), hint, required=True)
    return form(_("Your drawing"), SentSketch(table), drawing)


def words_form(table: int, draft: MonsterDraft) -> ui.Modal:
    hint = _("It will always go for these.")
    return form(
        _("Step 3 of 4: who is it?"),
        WroteWords(table),
        words_field("name", _("Its name"), draft.name, _("Sir Wobbles")),
        *(_ways_field(skill, draft) for skill in _WAYS if draft.dice[skill]),
        words_field("eats", _("What does it love to eat?"), draft.eats, _("cake and socks"), hint),
        words_field(
            "carries", _("What does it love to carry?"), draft.carries, _("hats and geese"), hint
        ),
    )


def read_words(answers: Answers, draft: MonsterDraft) -> None:
    """Copies that form's answers into the draft."""
    for part in WORDS:
        setattr(draft, part, as_stored(answers.text(part), getattr(draft, part)))
    for skill, offered in draft.ways.items():
        sent = map(str.strip, re.split("[,;、，،]", answers.text(skill)))
        draft.ways[skill] = [as_stored(way, *offered) for way in sent if way]


def extras_form(table: int, draft: MonsterDraft) -> ui.Modal:
    hint, label = _("Optional."), _("What does it yell as it goes to eat?")
    fields = [words_field("eat_yell", label, draft.eat_yell, _("NOM NOM!"), hint)]
    if draft.dice["grab"] or draft.grab_yell:
        label = _("What does it yell as it goes to grab?")
        fields.append(words_field("grab_yell", label, draft.grab_yell, _("MINE!"), hint))
    if draft.sheet or draft.picture or draft.description:
        example = _("A green blob with three eyes")
        fields.append(description_field(_("Describe your drawing"), draft.description, example))
    hint = _("Optional: if someone else did. The card and the album credit them.")
    artist = words_field("artist", _("Who drew it?"), draft.artist, None, hint)
    return form(_("Finishing touches"), WroteExtras(table), artist, *fields)


def _ways_field(skill: str, draft: MonsterDraft) -> ui.Label[Any]:
    (label, example, examples), dice, hint = _WAYS[skill], draft.dice[skill], None
    if dice > 1:
        hint = ngettext("Up to {count} way.", "Up to {count} ways, with commas between.", dice)
        example = examples
    ways = ", ".join(map(shown, draft.ways[skill]))[:LONGEST_WAYS]
    return text_field(skill, _(label), ways, hint=hint, example=_(example), longest=LONGEST_WAYS)
