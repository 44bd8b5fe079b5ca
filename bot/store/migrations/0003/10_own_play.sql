-- Whether the result went into the person's rating, wins and streak.
ALTER TABLE results ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;

-- The seats of live games get their counts of turns. Nobody was warned about missed turns, so those start from nothing.
UPDATE tables SET details = json_set(details, '$.seats', json((
    SELECT json_group_array(json_set(
        value,
        '$.turns', (SELECT count(DISTINCT turn) FROM moves WHERE table_id = tables.id AND seat = key + 1),
        '$.own_turns', (
            SELECT count(DISTINCT turn) FROM moves WHERE table_id = tables.id AND seat = key + 1 AND made_by = 'person'
        )
    )) FROM json_each(details, '$.seats')
))) WHERE status = 'live' AND json_valid(details) AND NOT EXISTS (
    SELECT 1 FROM json_each(details, '$.seats') WHERE type != 'object'
);

-- The latest finish before the person last handed a seat over, which ended their streak as a loss does.
ALTER TABLE players ADD COLUMN handed_over_after INTEGER;
