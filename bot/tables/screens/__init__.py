"""A table's messages, which are made from a view and a language."""
