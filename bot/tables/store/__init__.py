"""The core's SQL."""
