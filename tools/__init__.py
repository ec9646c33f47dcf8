"""Scripts that make the data which ships with the bot."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot. Its threads would spin.
