"""Runs drawing, decoding and other slow jobs away from the event loop.

A job is a `partial` of a module-level function, or of an artist's method, and plain data. It and
its result must pickle, and neither may name the cogs or discord.py, which a spawned worker lacks.
`pool` decides whose turn it is, `processes` watches over one job, and `child` runs it, in a process
from the `fork_server`.
"""
