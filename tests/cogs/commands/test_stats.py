from bot.store.stats import Standing
from cogs.commands import stats


def test_survival_is_summed_by_race_and_the_best_solo_score_is_kept():
    standings = [
        {"race": "Trolls", "survived": True, "score": 4},
        {"race": "Elves", "survived": True, "score": 2},
        {"race": "Trolls", "survived": False},
    ]
    mine = [Standing("men", table, standing) for table, standing in enumerate(standings)]
    assert stats.screen(mine, []).items[1].content.splitlines()[1:] == [
        "3 games played",
        "Best solo score: **4**",
        "Survival: 2 of 3 (67%)",
        "- Trolls survived 1 of 2 (50%)",
        "- Elves survived 1 of 1 (100%)",
    ]
