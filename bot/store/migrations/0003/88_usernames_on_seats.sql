-- A picture draws a seat's username if its font lacks the letters of the name.
UPDATE tables SET details = json_set(details, '$.seats', json((
    SELECT json_group_array(json_set(value, '$.username', coalesce(
        (SELECT username FROM players WHERE guild_id = tables.guild_id AND user_id = json_extract(value, '$.user_id')), ''
    ))) FROM json_each(details, '$.seats')
)))
WHERE status IN ('lobby', 'live') AND iif(json_valid(details), json_type(details, '$.seats'), NULL) = 'array'
AND NOT EXISTS (SELECT 1 FROM json_each(iif(json_valid(details), details, '{}'), '$.seats') WHERE type != 'object');
