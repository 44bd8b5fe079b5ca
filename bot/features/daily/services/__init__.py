"""The daily deal's use cases."""
