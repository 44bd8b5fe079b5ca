"""The core's use cases, which own the locks, transactions and timers."""
