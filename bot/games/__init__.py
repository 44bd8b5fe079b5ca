"""A folder for each game, with its rules, computer players, words and picture."""

import os

# Before anything loads NumPy: its matrices here are so small that more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
