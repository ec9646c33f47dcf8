from cogs.men.results import MenResults


def test_survival_is_summed_by_race_and_the_best_solo_score_is_kept():
    standings = [
        ({"race": "Trolls", "survived": True, "score": 4}, 1),
        ({"race": "Elves", "survived": True, "score": 2}, 1),
        ({"race": "Trolls", "survived": False}, 3),
    ]
    assert list(MenResults().stats(standings)) == [
        "Best solo score: **4**",
        "Survival: 2 of 5 (40%)",
        "- Trolls survived 1 of 4 (25%)",
        "- Elves survived 1 of 1 (100%)",
    ]
