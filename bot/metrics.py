"""What the bot counts about itself."""

from prometheus_client import Histogram

ANSWER_SECONDS = Histogram(
    "parlour_answer_seconds",
    "From a click or command to its first answer",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
