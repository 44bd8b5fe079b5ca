"""A folder for each game, with its rules, computer players, words and picture."""

import os

# This must be set before NumPy loads. Its matrices here are so small that more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
