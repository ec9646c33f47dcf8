"""Puts what players read into their language.

The English stays in the code, as whole sentences with named fields, and `locales/` has a `.po` file
for each other language, named by Discord's code for it. The language in use belongs to the task:
an interaction speaks its person's, and a post its table's.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, Self, TypeVar

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

T = TypeVar("T")

ENGLISH = "en-US"
_FOLDER = files("engine") / "locales"
LANGUAGES = [ENGLISH, *sorted(po.name[:-3] for po in _FOLDER.iterdir() if po.name.endswith(".po"))]
current = ContextVar("language", default=ENGLISH)
of_table = ContextVar("table's language", default=ENGLISH)
"""That of the table at which a person is acting, in which their likes are read too."""
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_OVERRIDES = re.compile("[\u200e\u200f\u061c\u202a-\u202e]")
ISOLATES = "\u2068\u2069"


def nearest(code: object) -> str:
    """Our language for one of Discord's: itself, another form of it, or else English."""
    wanted = str(code)
    kin = (ours for ours in LANGUAGES if ours.split("-")[0] == wanted.split("-")[0])
    return wanted if wanted in LANGUAGES else next(kin, ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = current.set(code)
    try:
        yield
    finally:
        current.reset(token)


def in_language(code: str, job: Callable[[], T]) -> T:
    """Runs a job in a language, for a worker, which inherits none from the job's task."""
    with speaking(code):
        return job()


def locale() -> Locale:
    """Babel's conventions for lists, numbers and dates in the language in use."""
    return _locale(current.get())


def own_name(code: str) -> str:
    """What a language calls itself."""
    with speaking(code):  # Not from Babel, which would load a megabyte for each.
        return pgettext("the name of this language, in itself", "English")


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en-GB" if code == ENGLISH else code, sep="-")  # Our spelling is British.


@cache
def catalogue(code: str) -> NullTranslations:
    """Compiles a language's file when it is first needed, so that a host needs no tool."""
    if code == ENGLISH or code not in LANGUAGES:
        return NullTranslations()
    compiled = BytesIO()
    with (_FOLDER / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _(message: str, /, **fields: object) -> str:
    """Translates a message, and fills in its fields."""
    return _filled(catalogue(current.get()).gettext(message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Like `_`, in the form that suits a number, which is the field `count`."""
    return _filled(catalogue(current.get()).ngettext(one, many, count), {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Like `_`, for English that means two things. Translators see the context."""
    return _filled(catalogue(current.get()).pgettext(context, message), fields)


def N_(message: str) -> str:
    """Marks a constant for translators. Pass it to `_` when it is shown."""
    return message


def N_each(context: str, messages: str) -> dict[str, str]:
    """Marks each of a comma-separated list, and maps it to its context, for `pgettext`."""
    return dict.fromkeys(messages.split(", "), context)


class Noun(str):
    """A name that a language may decline, such as a race's.

    Its translation lists its other forms, and its gender as `g`: `Trolle|dat=Trollen|g=m`. A
    message asks for a form with `{race:dat}`, and agrees with it by `{race:m=perdidos/f=perdidas}`.
    """

    forms: Mapping[str, str] = {}

    @classmethod
    def of(cls, plain: str, forms: Mapping[str, str]) -> Self:
        made = cls(plain)
        made.forms = forms
        return made

    def styled(self, style: Callable[[str], str]) -> "Noun":
        """The same with markup, or whatever else `style` adds, round each form."""
        forms = {key: form if key == "g" else style(form) for key, form in self.forms.items()}
        return Noun.of(style(str(self)), forms)


def noun(name: str) -> Noun:
    """Translates a name that may have other forms. Mark a constant for it with `N_noun`."""
    return _declined(catalogue(current.get()).pgettext("noun", name))


@cache
def _declined(translation: str) -> Noun:
    plain, *forms = translation.split("|")
    return Noun.of(plain, dict(form.split("=", 1) for form in forms))


def N_noun(name: str) -> str:
    return name


def joined(names: Iterable[str], join: Callable[[list[str]], str]) -> Noun:
    """Several names as one, in each form that any of them has."""
    items = list(names)
    nouns = [item.forms for item in items if isinstance(item, Noun)]
    keys = {key for forms in nouns for key in forms} - {"g"}
    forms = {key: join([_in_form(item, key) for item in items]) for key in keys}
    if len(nouns) == len(items) and len(genders := {it.get("g", "") for it in nouns}) == 1:
        forms["g"] = genders.pop()
    return Noun.of(join([_in_form(item, "") for item in items]), forms)


def isolated(text: str) -> str:
    """Keeps a name that runs right to left, or forces a direction, from reordering its line."""
    if text.isascii():
        return text
    text = _OVERRIDES.sub("", text)
    is_loose = _RIGHT_TO_LEFT.search(text) and ISOLATES[0] not in text
    return text.join(ISOLATES) if is_loose else text


def _in_form(value: object, form: str) -> str:
    forms = value.forms if isinstance(value, Noun) else {}
    if "=" in form:
        # Mixed and unknown genders take the first choice.
        choices = dict(choice.split("=", 1) for choice in form.split("/"))
        return choices.get(forms.get("g", ""), next(iter(choices.values())))
    return isolated(forms.get(form, str(value)))


class _Field(NamedTuple):
    value: object

    def __format__(self, form: str) -> str:
        if isinstance(self.value, int) and abs(self.value) >= 10_000:
            return format_decimal(self.value, locale=locale())
        return _in_form(self.value, form)


def _filled(message: str, fields: Mapping[str, object]) -> str:
    return (
        message.format_map({key: _Field(it) for key, it in fields.items()}) if fields else message
    )
