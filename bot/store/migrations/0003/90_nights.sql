-- AUTOINCREMENT, because posted controls name their night. `details` is the whole `Night`, as JSON.
CREATE TABLE nights (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- Whether it has yet to end, or has threads yet to archive.
    active   INTEGER NOT NULL,
    details  TEXT NOT NULL
);
CREATE INDEX nights_by_server ON nights (guild_id, active);
CREATE INDEX active_nights ON nights (id) WHERE active;

-- Finds every night that names a person, and those that they have won.
CREATE TABLE night_people (
    user_id  INTEGER NOT NULL,
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    host     INTEGER NOT NULL,
    -- Whether they are in, or have booked, at a night that has yet to end.
    present  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    PRIMARY KEY (user_id, night_id)
) WITHOUT ROWID;
CREATE INDEX night_people_by_night ON night_people (night_id);

CREATE TABLE night_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE
);
CREATE INDEX night_tables_by_night ON night_tables (night_id);
