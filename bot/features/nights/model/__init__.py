"""A game night's rules. These functions change a `Night`, or raise a `Refusal`."""
