-- Whether people still need the post's controls. Each start checks that such a post is there and up to date.
ALTER TABLE posts ADD COLUMN in_use INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET in_use = 1
WHERE kind = 'invitation' OR kind = 'cup-call' OR (kind = 'cup' AND owner IN (SELECT id FROM cups WHERE active));
CREATE INDEX posts_in_use ON posts (guild_id) WHERE in_use;
