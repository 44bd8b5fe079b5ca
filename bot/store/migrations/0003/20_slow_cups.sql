-- A slow cup's round no longer has an end, which used to cut its games' deadlines short. A holiday now stops the clock,
-- and a turn that the round's end had shortened, or left without a clock, begins afresh.
UPDATE tables SET wake_at = 1, details = json_remove(json_set(details, '$.seats', json((
    SELECT json_group_array(json(CASE
        WHEN json_extract(value, '$.time_left') IS NOT NULL THEN json_set(value, '$.deadline', NULL, '$.remind_at', NULL)
        WHEN coalesce(json_extract(value, '$.deadline') >= json_extract(details, '$.terms.ends_by'), 1)
            THEN json_set(value, '$.turn', NULL)
        ELSE value
    END)) FROM json_each(details, '$.seats')
))), '$.terms.ends_by')
WHERE status = 'live' AND json_valid(details) AND json_extract(details, '$.terms.ends_by') IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM json_each(details, '$.seats') WHERE type != 'object');
