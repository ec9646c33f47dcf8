from benchmarks import lists


async def test_no_list_takes_more_sql_in_a_server_with_four_times_the_games(club, monkeypatch):
    monkeypatch.setattr(lists, "PEOPLE", 4)  # So that even the fewer games fill every list.
    for name, (few, many) in (await lists.measure(club, (60, 240), laps=0)).items():
        assert 0 < many.sql_steps <= lists.MOST_GROWTH * few.sql_steps, name
