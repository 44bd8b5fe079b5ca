-- Each game in a run of rematches, with the game that began the run.
CREATE TABLE rematches (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    first_id INTEGER NOT NULL
);
CREATE INDEX rematches_by_first ON rematches (first_id);

-- It finds a channel's last result, which shrinks when the next game there begins.
CREATE INDEX results_by_channel ON tables (channel_id) WHERE status = 'over';
