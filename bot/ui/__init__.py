"""Screens, controls, forms and routes, as plain data. They know no table, and nothing of Discord's library."""
