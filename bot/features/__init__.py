"""Each folder is one feature, which plugs into the core and knows no other feature."""
