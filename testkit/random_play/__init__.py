"""Several people use the real bot at random, while it is checked for faults of any kind.

`people` chooses what they do, with `junk` for bad input. `witness` judges each answer, and
`other_world` finds secrets in it. `marks` makes all that they write and draw unique, so that
`leftovers` can find it anywhere once `erasing` has seen it go. `artists` draw quickly.
"""
