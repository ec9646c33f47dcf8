"""The maker's forms."""

from discord import ui

from cogs.framework.forms import form, text_field
from cogs.party.fields import picture_field
from cogs.party.maker.controls import SentSketch, WroteExtras, WroteWords
from engine.language import _
from engine.party.model.limits import LONGEST_DESCRIPTION, LONGEST_LIKES, LONGEST_NAME, LONGEST_YELL
from engine.party.planning.drafts import MonsterDraft

LONGEST_WAYS = 200
_WAYS = {
    "move": ("How does it move?", "flaps, oozes"),
    "grab": ("What does it grab with?", "sticky tongue, claws"),
}


def sketch_form(table: int) -> ui.Modal:
    hint = "A photo from above with the whole sheet in view, or a drawing from any app."
    return form(
        "Your drawing",
        SentSketch(table),
        picture_field("Your monster", hint, required=True),
    )


def words_form(table: int, draft: MonsterDraft) -> ui.Modal:
    name = text_field(
        "name",
        "Its name",
        draft.name[:LONGEST_NAME],
        example="Sir Wobbles",
        longest=LONGEST_NAME,
        required=True,
    )
    ways = [
        text_field(
            skill,
            label,
            ", ".join(draft.ways[skill])[:LONGEST_WAYS],
            hint=f"Up to {draft.dice[skill]} ways, with commas between."
            if draft.dice[skill] > 1
            else None,
            example=example if draft.dice[skill] > 1 else example.partition(",")[0],
            longest=LONGEST_WAYS,
        )
        for skill, (label, example) in _WAYS.items()
        if draft.dice[skill]
    ]
    likes = [
        text_field(
            field,
            f"What does it love to {verb}?",
            value[:LONGEST_LIKES],
            hint="It will always go for these.",
            example=example,
            longest=LONGEST_LIKES,
        )
        for field, verb, value, example in (
            ("eats", "eat", draft.eats, "cake and socks"),
            ("carries", "carry", draft.carries, "hats and geese"),
        )
    ]
    return form("Step 3 of 4: who is it?", WroteWords(table), name, *ways, *likes)


def extras_form(table: int, draft: MonsterDraft) -> ui.Modal:
    fields = [
        text_field(
            field,
            f"What does it yell as it goes to {verb}?",
            getattr(draft, field),
            hint=f"Optional. Left empty, it yells “{verb.upper()}!”",
            example=example,
            longest=LONGEST_YELL,
        )
        for field, verb, example in (
            ("eat_yell", "eat", "NOM NOM!"),
            ("grab_yell", "grab", "MINE!"),
        )
        if verb == "eat" or draft.dice["grab"] or draft.grab_yell
    ]
    if draft.sheet or draft.picture or draft.description:
        description = text_field(
            "description",
            "Describe your drawing",
            draft.description,
            hint="Optional. It is read out to friends who can't see it.",
            example="A green blob with three eyes",
            longest=LONGEST_DESCRIPTION,
            long=True,
        )
        fields.append(description)
    hint = _("Optional: if someone else did. The card and the album credit them.")
    artist = text_field("artist", _("Who drew it?"), draft.artist, hint=hint, longest=LONGEST_NAME)
    return form("Finishing touches", WroteExtras(table), *fields, artist)
