-- A message that tells people of something once. `announcements.Announcement` explains the columns.
CREATE TABLE announcements (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    subject_id INTEGER NOT NULL,
    detail     INTEGER NOT NULL,
    made_at    REAL NOT NULL
);
CREATE INDEX announcements_by_age ON announcements (made_at);

CREATE TABLE announcement_people (
    announcement_id INTEGER NOT NULL REFERENCES announcements ON DELETE CASCADE,
    user_id         INTEGER NOT NULL,
    PRIMARY KEY (announcement_id, user_id)
) WITHOUT ROWID;
CREATE INDEX announcements_by_person ON announcement_people (user_id);

-- `invitations.Invitation` explains it.
ALTER TABLE invitations ADD COLUMN closer INTEGER;

-- Whether the host removed them, which holds for a rematch too. Giving up a seat does not.
ALTER TABLE guest_lists ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
UPDATE guest_lists SET removed = 1 WHERE NOT welcome AND (SELECT status FROM tables WHERE id = table_id) = 'lobby';
