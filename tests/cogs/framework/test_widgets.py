from cogs.framework.widgets import menus, option
from cogs.play.controls import OpenPanel


def test_several_menus_are_named_briefly_however_long_their_choices_are():
    options = [option(f"{n} · Gallia Cisalpina → Hermunduria", n) for n in range(1, 29)]
    first, second = menus("All 28 choices…", OpenPanel(1), options)
    assert (first.placeholder, second.placeholder) == ("Choices 1 to 14…", "Choices 15 to 28…")
    assert (first.options, second.options) == (options[:14], options[14:])
