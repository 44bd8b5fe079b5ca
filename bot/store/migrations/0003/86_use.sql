-- It counts a server's recent games for `/admin`.
CREATE INDEX dealt_tables ON tables (guild_id, started_at) WHERE started_at IS NOT NULL;
