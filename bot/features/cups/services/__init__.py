"""The use cases of a cup's entrants and organisers, and the runner that deals its games."""
