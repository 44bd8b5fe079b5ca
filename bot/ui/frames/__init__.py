"""The frames that every game shares, as pure functions from a table to a screen."""
