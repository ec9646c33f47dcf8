import pytest

from engine.language import speaking
from engine.party.rules.likes import matches


@pytest.mark.parametrize(
    ("likes", "scene"),
    [
        ("Cakes", "a CAKE!"),
        ("berry", "some berries"),
        ("boxes, knives", "a knife"),
        ("potato", "hot potatoes"),
        ("mice", "a mouse"),
        ("pies", "a pie"),
        ("creme brulee", "Crème brûlée"),
        ("pirates", "a pirate's boot"),
        ("anything shiny", "a shiny spoon"),
        ("everything", "a spoon"),
        ("яблоки", "Большое яблоко"),
        ("蛋糕和鱼", "这里有一条鱼"),
        ("巧克力蛋糕", "一个大蛋糕"),
        ("ケーキとりんご", "大きなりんごがある"),
        ("ケーキとりんご", "チョコケーキがある"),
        ("사과", "사과가 있다"),
        ("ปลา", "มีปลาตัวใหญ่"),
        ("pizza", "这是pizza吗"),
        ("🍰🧦", "one🧦"),
    ],
)
def test_a_scene_matches_likes_whatever_the_case_accents_number_or_script(likes, scene):
    assert matches(likes, scene)


@pytest.mark.parametrize(
    ("likes", "scene"),
    [
        ("", "a cake"),
        ("cat", "a catapult"),
        ("hat", "he hates it"),
        ("small things and the like", "the small thing and a cake"),
        ("anything shiny", "a dull spoon"),
        ("蛋糕和鱼", "猫和狗"),
        ("パン", "ハンマー"),
        ("🍰", "🧦"),
    ],
)
def test_filler_and_parts_of_words_do_not_match(likes, scene):
    assert not matches(likes, scene)


@pytest.mark.parametrize(
    ("code", "likes", "liked", "not_liked"),
    [
        ("en-US", "anything except broccoli", "A cake", "A bowl of broccoli"),
        ("en-US", "Everything but peas, beans and 🥦", "A cake", "One bean"),
        ("en-US", "nothing but cake", "A cake", "A pea"),
        ("en-US", "cake, but not chocolate cake", "A cake", "A chocolate cake"),
        ("en-US", "fruit (not bananas), socks", "A sock", "A banana"),
        ("en-US", "doesn’t like peas, only hats", "A hat", "A pea"),
        ("en-US", "cheese", "A cheese pizza", "A pizza with no cheese"),
        ("pt-BR", "bolas e gatos", "um gato", "um bolo e um pato"),
        ("pt-BR", "tudo menos brócolis", "um gato no sofá", "Uma tigela de brocolis"),
        ("pt-BR", "anything but cats", "A dog", "A cat"),
        ("es-ES", "flores, pero no rosas", "Una flor", "Una rosa"),
        ("de", "Hunde und Äpfel", "Ein Apfel", "Salz und Pfeffer"),
        ("de", "Kuchen, Brokkoli mag ich nicht", "Ein Kuchen", "Ein Brokkoli"),
        ("de", "hats", "A hat", "Er hat Hunger"),
        ("fr", "les gâteaux et le thé", "Du thé", "The sock"),
        ("fr", "tout sauf les chevaux", "Un gâteau", "Un cheval"),
        ("ja", "ブロッコリー以外なんでも", "大きなケーキ", "ブロッコリーのサラダ"),
        ("ja", "ケーキ、魚は嫌い", "大きなケーキ", "大きな魚"),
    ],
)
def test_likes_and_exceptions_are_read_in_the_tables_language_or_english(
    code, likes, liked, not_liked
):
    with speaking(code):
        assert (matches(likes, liked), matches(likes, not_liked)) == (True, False)
