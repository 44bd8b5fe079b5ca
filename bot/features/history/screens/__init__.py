"""The messages of `/history` and `/admin void`."""
