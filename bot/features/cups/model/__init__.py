"""A cup and what may happen to it. Each function changes a loaded `Cup`, or raises a `Refusal`."""
