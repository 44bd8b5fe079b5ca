"""The messages of `/history` and of voiding a result."""
