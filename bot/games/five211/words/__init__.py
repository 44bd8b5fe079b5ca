"""5211 in its reader's language."""
