import pytest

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
