-- What moderators have done. `moderation.model.Act` explains the columns.
CREATE TABLE moderation_acts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    done_at  REAL NOT NULL,
    number   INTEGER NOT NULL,
    ends_at  REAL
);
CREATE INDEX moderation_by_server ON moderation_acts (guild_id, id);

-- Someone who is forgotten loses their row here, and the act stays.
CREATE TABLE moderation_people (
    act_id  INTEGER NOT NULL REFERENCES moderation_acts ON DELETE CASCADE,
    role    TEXT NOT NULL CHECK (role IN ('moderator', 'member')),
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (act_id, role)
) WITHOUT ROWID;
CREATE INDEX moderation_by_person ON moderation_people (user_id);

-- Games that a moderator has voided in one step, and whose ratings are yet to be taken back.
CREATE TABLE pending_voids (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
);

-- `user_id` has blocked the person whom `digest` stands for, so that a block outlasts their being forgotten.
CREATE TABLE blocks (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    digest  BLOB NOT NULL,
    made_at REAL NOT NULL,
    UNIQUE (user_id, digest)
);

CREATE TABLE blocked_names (
    block_id INTEGER PRIMARY KEY REFERENCES blocks ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL
);
CREATE INDEX blocked_names_by_person ON blocked_names (user_id);
