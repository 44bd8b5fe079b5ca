"""The bot as a real process under load, beside a bare discord.py bot: `python -m benchmarks.load --help`.

The figures are for the steady state. For its first 14 minutes a board is edited through the token of `Start`, which
Discord's rate limits do not count, so the loopback Discord expires that token.
"""
