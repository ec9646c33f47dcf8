"""The maker's forms."""

from discord import ui

from cogs.framework.forms import form, text_field
from cogs.party.fields import picture_field
from cogs.party.maker.controls import SentSketch, WroteExtras, WroteWords
from engine.language import N_, _, ngettext
from engine.party.model.limits import LONGEST
from engine.party.planning.drafts import MonsterDraft
from engine.party.stock import shown

LONGEST_WAYS = 200
_WAYS = {
    "move": (N_("How does it move?"), N_("flaps"), N_("flaps, oozes")),
    "grab": (N_("What does it grab with?"), N_("sticky tongue"), N_("sticky tongue, claws")),
}


def sketch_form(table: int) -> ui.Modal:
    hint = _("A photo from above with the whole sheet in view, or a drawing from any app.")
    return form(
        _("Your drawing"), SentSketch(table), picture_field(_("Your monster"), hint, required=True)
    )


def words_form(table: int, draft: MonsterDraft) -> ui.Modal:
    name = text_field(
        "name",
        _("Its name"),
        shown(draft.name)[: LONGEST["name"]],
        example=_("Sir Wobbles"),
        longest=LONGEST["name"],
        required=True,
    )
    ways = [
        text_field(
            skill,
            _(label),
            ", ".join(map(shown, draft.ways[skill]))[:LONGEST_WAYS],
            hint=ngettext(
                "Up to {count} way.", "Up to {count} ways, with commas between.", draft.dice[skill]
            )
            if draft.dice[skill] > 1
            else None,
            example=_(two if draft.dice[skill] > 1 else one),
            longest=LONGEST_WAYS,
        )
        for skill, (label, one, two) in _WAYS.items()
        if draft.dice[skill]
    ]
    likes = [
        text_field(
            field,
            label,
            shown(value)[: LONGEST["eats"]],
            hint=_("It will always go for these."),
            example=example,
            longest=LONGEST["eats"],
        )
        for field, label, value, example in (
            ("eats", _("What does it love to eat?"), draft.eats, _("cake and socks")),
            ("carries", _("What does it love to carry?"), draft.carries, _("hats and geese")),
        )
    ]
    return form(_("Step 3 of 4: who is it?"), WroteWords(table), name, *ways, *likes)


def extras_form(table: int, draft: MonsterDraft) -> ui.Modal:
    fields = [
        text_field(
            field,
            label,
            getattr(draft, field),
            hint=_("Optional."),
            example=example,
            longest=LONGEST["eat_yell"],
        )
        for field, label, example in (
            ("eat_yell", _("What does it yell as it goes to eat?"), _("NOM NOM!")),
            ("grab_yell", _("What does it yell as it goes to grab?"), _("MINE!")),
        )
        if field == "eat_yell" or draft.dice["grab"] or draft.grab_yell
    ]
    if draft.sheet or draft.picture or draft.description:
        description = text_field(
            "description",
            _("Describe your drawing"),
            draft.description,
            hint=_("Optional. It is read out to friends who can't see it."),
            example=_("A green blob with three eyes"),
            longest=LONGEST["description"],
            long=True,
        )
        fields.append(description)
    hint = _("Optional: if someone else did. The card and the album credit them.")
    artist = text_field(
        "artist", _("Who drew it?"), draft.artist, hint=hint, longest=LONGEST["name"]
    )
    return form(_("Finishing touches"), WroteExtras(table), *fields, artist)
