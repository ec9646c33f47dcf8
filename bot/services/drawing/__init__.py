"""Drawing and decoding, away from the event loop.

A job is a `partial` of a module-level function, or of an artist's method, and plain data. It and
its result must pickle, and neither may name the cogs or discord.py, which workers do not load.
`pool` decides whose turn it is, `workers` runs one job, and `preload` is what a worker starts with.
"""
