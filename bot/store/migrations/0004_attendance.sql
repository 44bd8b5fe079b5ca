-- When each person was first and last dealt into a game in a server, so that `/admin` need not go through the games.
CREATE TABLE attendance (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    first_at REAL NOT NULL,
    last_at  REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX attendance_by_server ON attendance (guild_id, last_at, first_at);

INSERT INTO attendance
SELECT user_id, guild_id, min(started_at), max(started_at) FROM seats JOIN tables ON id = table_id
WHERE started_at IS NOT NULL AND guild_id != 0 GROUP BY user_id, guild_id;

CREATE TRIGGER note_attendance AFTER INSERT ON seats BEGIN
    INSERT INTO attendance
    SELECT new.user_id, guild_id, started_at, started_at FROM tables
    WHERE id = new.table_id AND started_at IS NOT NULL AND guild_id != 0
    ON CONFLICT DO UPDATE SET first_at = min(first_at, excluded.first_at), last_at = max(last_at, excluded.last_at);
END;
