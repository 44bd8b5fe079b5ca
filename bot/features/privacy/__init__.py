"""A person's own data: the export, and being forgotten."""
