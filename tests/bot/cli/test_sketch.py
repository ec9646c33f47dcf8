import argparse
import json

import pytest
from PIL import Image

from bot.cli import sketch
from engine.errors import Refused
from rendering.sketch import Unreadable, portrait, read_sketch
from testkit.sketches.drawings import blob, opened, saved


def run(*words):
    parser = argparse.ArgumentParser()
    sketch.add_arguments(parser)
    sketch.run(parser.parse_args(map(str, words)))


@pytest.fixture
def drawing(tmp_path):
    path = tmp_path / "misnamed.png"
    path.write_bytes(saved(blob(), "JPEG"))
    return path


def test_json_gives_the_squares_and_the_size_and_the_card_is_a_png(drawing, tmp_path, capsys):
    run(drawing, "--json", "--card", tmp_path / "card.png")
    expected = {"squares": [1, 3, 4], "unsure": [], "width": 420, "height": 594}
    assert json.loads(capsys.readouterr().out) == expected
    with Image.open(tmp_path / "card.png") as card:
        assert card.format == "PNG"


def test_the_squares_are_laid_out_as_on_the_sheet(drawing, capsys):
    run(drawing)
    assert capsys.readouterr().out.startswith("[1]  .\n[3] [4]\n .   .\n .   .\nSize 3")


def test_a_card_replaces_an_earlier_card_but_never_the_drawing(drawing, tmp_path):
    drawing.write_bytes(before := saved(blob(), "PNG"))
    with pytest.raises(Refused, match="overwrite"):
        run(drawing, "--card", drawing)
    assert drawing.read_bytes() == before
    (card := tmp_path / "card.png").write_bytes(before)
    run(drawing, "--card", card)
    assert card.read_bytes() != before


def test_the_crop_is_the_one_that_the_bot_would_post(drawing, tmp_path):
    run(drawing, "--crop", tmp_path / "crop.png")
    posted = opened(portrait(read_sketch(drawing.read_bytes()).sheet, cut_out=False))
    with Image.open(tmp_path / "crop.png") as crop:
        assert (crop.format, crop.tobytes()) == ("PNG", posted.tobytes())


def test_a_crop_replaces_neither_the_drawing_nor_the_card(drawing, tmp_path):
    drawing.write_bytes(saved(blob(), "PNG"))
    card = tmp_path / "card.png"
    for crop, complaint in ((drawing, "overwrite"), (card, "different names")):
        with pytest.raises(Refused, match=complaint):
            run(drawing, "--card", card, "--crop", crop)
    assert not card.exists()


def test_a_refused_file_leaves_no_card(drawing, tmp_path):
    drawing.write_bytes(b"%PDF-1.7")
    with pytest.raises(Unreadable, match="PDF"):
        run(drawing, "--card", tmp_path / "card.png")
    assert not (tmp_path / "card.png").exists()
