"""Kills the real process again and again while people play, and audits what is left.

`killer` runs it. `regulars` are the people, `lives` is how each process starts, `upgrade` and
`workers` are two special kinds of kill, and `audit` adds to the loopback's own checks.
"""
