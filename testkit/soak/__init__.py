"""Kills the real process again and again while people play, and audits what is left.

`killer` runs it, `lives` is how each process starts, and `calendar` moves the clock between them.
`club` is what all tables share, `regulars` take their turns, and `incidents` is all else that they
do. `upgrade`, `workers`, `erasures` and `audit` add to the loopback's own checks.
"""
