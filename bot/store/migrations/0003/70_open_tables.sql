CREATE INDEX open_tables ON tables (game, status) WHERE status IN ('lobby', 'live');
