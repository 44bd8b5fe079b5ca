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

-- `messages.Place` explains the columns.
CREATE TABLE messages (
    table_id     INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    owner        INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    message_id   INTEGER,
    posted_at    REAL NOT NULL,
    notice       INTEGER NOT NULL,
    nonce        TEXT,
    answer_token TEXT,
    litter       TEXT NOT NULL,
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
    season     INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);
CREATE INDEX servers_to_erase ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- Small facts about the installation.
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Every table that was dealt and has ended, in the order of their ends.
CREATE TABLE finishes (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    game     TEXT NOT NULL,
    -- As 2026-01, in UTC.
    month    TEXT NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('counted', 'stopped', 'voided'))
);
CREATE INDEX finishes_by_server ON finishes (guild_id, id);

-- How a game went for each person in it.
CREATE TABLE results (
    finish_id       INTEGER NOT NULL REFERENCES finishes ON DELETE CASCADE,
    user_id         INTEGER NOT NULL,
    guild_id        INTEGER NOT NULL,
    game            TEXT NOT NULL,
    side            INTEGER NOT NULL,
    -- Lower is better, and leavers come after everyone else. NULL if the game was stopped.
    place           INTEGER,
    won             INTEGER NOT NULL,
    -- What the game did to their rating, so that it can be taken back. NULL unless it is rated and counts.
    mu_change       REAL,
    variance_change REAL,
    PRIMARY KEY (finish_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (user_id, guild_id, finish_id);
CREATE INDEX rated_results ON results (user_id, guild_id, game, finish_id, mu_change) WHERE mu_change IS NOT NULL;

-- The rest are running totals for a server's present season, so that no command adds up old games.

CREATE TABLE players (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    -- As at their latest game.
    name        TEXT NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    mu       REAL NOT NULL,
    variance REAL NOT NULL,
    games    INTEGER NOT NULL,
    shown    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
) WITHOUT ROWID;

-- Each pair of people once, the lower id first.
CREATE TABLE rivalries (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    ahead    INTEGER NOT NULL,
    behind   INTEGER NOT NULL,
    level    INTEGER NOT NULL,
    together INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, other_id)
) WITHOUT ROWID;

-- A person's line on one leaderboard. An empty game means all games, and an empty month all time.
CREATE TABLE standings (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    month       TEXT NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    -- 0 until their first rated game.
    rating      INTEGER NOT NULL DEFAULT 0,
    rated_games INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id, game, month)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (guild_id, game, month, rating DESC, wins DESC, user_id);
CREATE INDEX standings_by_wins ON standings (guild_id, game, month, wins DESC, games, user_id);

-- How many people have each score on a leaderboard. It gives any rank, and where any page begins, without counting
-- people. The triggers below keep it true.
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    month    TEXT NOT NULL,
    measure  TEXT NOT NULL CHECK (measure IN ('rating', 'wins')),
    score    INTEGER NOT NULL,
    people   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, month, measure, score)
) WITHOUT ROWID;

CREATE TRIGGER tally_added AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES
        (new.guild_id, new.game, new.month, 'rating', new.rating, 1),
        (new.guild_id, new.game, new.month, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;
CREATE TRIGGER tally_removed AFTER DELETE ON standings BEGIN
    INSERT INTO tallies VALUES
        (old.guild_id, old.game, old.month, 'rating', old.rating, -1),
        (old.guild_id, old.game, old.month, 'wins', old.wins, -1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;
CREATE TRIGGER tally_rating AFTER UPDATE OF rating ON standings WHEN new.rating != old.rating BEGIN
    INSERT INTO tallies VALUES
        (new.guild_id, new.game, new.month, 'rating', new.rating, 1),
        (old.guild_id, old.game, old.month, 'rating', old.rating, -1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;
CREATE TRIGGER tally_wins AFTER UPDATE OF wins ON standings WHEN new.wins != old.wins BEGIN
    INSERT INTO tallies VALUES
        (new.guild_id, new.game, new.month, 'wins', new.wins, 1),
        (old.guild_id, old.game, old.month, 'wins', old.wins, -1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;
CREATE TRIGGER tally_emptied AFTER UPDATE ON tallies WHEN new.people = 0 BEGIN
    DELETE FROM tallies
    WHERE (guild_id, game, month, measure, score) = (new.guild_id, new.game, new.month, new.measure, new.score);
END;
