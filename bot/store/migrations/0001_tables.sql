-- AUTOINCREMENT, because posted controls name their table: an id is never used twice.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('lobby', 'live', 'over', 'closed')),
    rated      INTEGER NOT NULL DEFAULT 0,
    started_at REAL,
    version    INTEGER NOT NULL,
    -- The latest version that all of the table's messages are known to have caught up with.
    painted    INTEGER NOT NULL DEFAULT 0,
    -- When a clock or a computer player next needs the table.
    wake_at    REAL,
    details    TEXT NOT NULL,
    snapshot   TEXT
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'live');
CREATE INDEX tables_by_server ON tables (guild_id, status);
CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_to_paint ON tables (id) WHERE painted < version;

-- Finds a person's tables. The seats themselves are in tables.details.
CREATE TABLE seats (
    user_id  INTEGER NOT NULL,
    open     INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, open, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    notation TEXT NOT NULL,
    -- What spectators learnt, as a typed event in JSON. A private move has none.
    event    TEXT,
    made_by  TEXT NOT NULL CHECK (made_by IN ('person', 'computer', 'clock', 'rules', 'vote')),
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE messages (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    -- A user's id for their panel, 0 for the board, -1 for the mention in the channel.
    owner      INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at  REAL NOT NULL,
    -- Which of its seat's notices a panel delivered.
    notice     INTEGER NOT NULL,
    -- The message that this one replaced, until it is known to be deleted.
    replaces   INTEGER,
    PRIMARY KEY (table_id, owner)
) WITHOUT ROWID;

CREATE TABLE people (
    user_id       INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    dms_off       INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);

-- Small facts about the installation.
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
