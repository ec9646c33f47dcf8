from benchmarks.compare import side_by_side


def test_each_line_gets_the_revisions_median_and_a_ratio():
    ours = [f"map, 4 races {ms} ms\nmap, 10 races 1,500 ms, MISSED\nnew: 3" for ms in (9, 20, 90)]
    theirs = ["gone: 1\nmap, 4 races   10 ms\nmap, 10 races 3,000 ms"]
    assert [line.strip() for line in side_by_side(ours, theirs)] == [
        *("map, 4 races 20 ms", "against 10: ×2.00"),
        *("map, 10 races 1,500 ms", "against 3,000: ×0.50"),
        *("new: 3", "(not printed by the revision)"),
    ]
