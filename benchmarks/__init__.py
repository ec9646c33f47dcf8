"""Measurements. Run one as `python -m benchmarks.NAME`."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot. Its threads would spin.
