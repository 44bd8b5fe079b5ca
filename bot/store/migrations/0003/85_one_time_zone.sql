-- The daily deal's time zone becomes the server's.
UPDATE servers SET settings = json_set(json_remove(settings, '$.daily_zone'), '$.zone', nullif(json_extract(settings, '$.daily_zone'), 'UTC'))
WHERE iif(json_valid(settings), json_type(settings, '$.daily_zone'), NULL) = 'text';
