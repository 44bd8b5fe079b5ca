-- Ended games that have yet to be judged. One whose cards are still secret is due when they no longer are.
CREATE TABLE unjudged (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_at   REAL NOT NULL
);
CREATE INDEX unjudged_by_time ON unjudged (due_at);

CREATE TABLE hinted_turns (
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn     INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id, turn)
) WITHOUT ROWID;
CREATE INDEX hinted_turns_by_table ON hinted_turns (table_id);

-- `review` is the whole `Review`, as JSON.
CREATE TABLE reviews (
    user_id        INTEGER NOT NULL,
    table_id       INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    guild_id       INTEGER NOT NULL,
    game           TEXT NOT NULL,
    -- Whether it was between people, and counted for this one.
    between_people INTEGER NOT NULL,
    ended_at       REAL NOT NULL,
    -- NULL if they had too few choices.
    accuracy       REAL,
    review         TEXT NOT NULL,
    UNIQUE (table_id, user_id)
);
CREATE INDEX reviews_by_person ON reviews (user_id, guild_id, game, ended_at);
CREATE INDEX ranked_reviews ON reviews (user_id, guild_id, game, ended_at) WHERE between_people AND accuracy IS NOT NULL;

-- The mean over a person's latest games between people, once they have enough of them.
CREATE TABLE accuracies (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    games    INTEGER NOT NULL,
    percent  INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX accuracies_in_order ON accuracies (guild_id, game, percent DESC, games DESC, user_id);

-- Positions of a person's own games that they have yet to solve. `position` is a `Position`, as JSON.
CREATE TABLE own_puzzles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game     TEXT NOT NULL,
    due_at   REAL NOT NULL,
    misses   INTEGER NOT NULL,
    position TEXT NOT NULL
);
CREATE INDEX own_puzzles_by_person ON own_puzzles (user_id, due_at);
CREATE INDEX own_puzzles_by_table ON own_puzzles (table_id);

-- `details` is the whole `Solver`, as JSON.
CREATE TABLE solvers (
    user_id  INTEGER PRIMARY KEY,
    game     TEXT NOT NULL,
    shown    INTEGER NOT NULL,
    run      INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    details  TEXT NOT NULL
) WITHOUT ROWID;
