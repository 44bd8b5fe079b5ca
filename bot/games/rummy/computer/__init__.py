"""The computer players of Rummy 51."""
