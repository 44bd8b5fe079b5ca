-- When the game began, if it is rated. It finds a person's rated games of the last day without reading their history.
ALTER TABLE seats ADD COLUMN rated_at REAL;
UPDATE seats SET rated_at = (SELECT started_at FROM tables WHERE id = table_id AND rated);
CREATE INDEX rated_seats ON seats (user_id, rated_at) WHERE rated_at IS NOT NULL;

-- `kept_limits.KeptLimit` explains the columns. `digest` stands for its key, and `person` for whoever was forgotten.
CREATE TABLE kept_limits (
    kind      TEXT NOT NULL,
    digest    BLOB NOT NULL,
    person    BLOB NOT NULL,
    guild_id  INTEGER NOT NULL,
    source_id INTEGER NOT NULL,
    ends_at   REAL,
    uses      INTEGER NOT NULL,
    PRIMARY KEY (digest, source_id)
) WITHOUT ROWID;
CREATE INDEX kept_limits_by_source ON kept_limits (kind, source_id);
CREATE INDEX kept_limits_by_end ON kept_limits (ends_at);

INSERT INTO facts VALUES ('digest salt', hex(randomblob(32)));
