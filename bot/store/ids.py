"""Keeping ids unique across a restore, since posted controls name their table by its id."""

EPOCH = 1735689600  # 2025-01-01
IDS_A_SECOND = 10
"""This is far more ids than Discord's rate limits let a bot use."""

SKIP = (
    "INSERT INTO sqlite_sequence SELECT name, ?1 FROM sqlite_master"
    " WHERE type = 'table' AND sql LIKE '% AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)",
    "UPDATE sqlite_sequence SET seq = max(seq, ?1)",
)


def highest_used_by(now: float) -> int:
    """Returns an id above all that can have been used by now, even by a newer copy of the file than this one."""
    return int((now - EPOCH) * IDS_A_SECOND)
