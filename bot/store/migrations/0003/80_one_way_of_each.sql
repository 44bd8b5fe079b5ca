-- Whether someone takes DMs was stored twice, and `people` decided. It is now only the preference `called`.
UPDATE preferences SET chosen = '{}' WHERE NOT json_valid(chosen) AND user_id IN (SELECT user_id FROM people WHERE dms_off);
UPDATE preferences SET chosen = json_remove(chosen, '$.called')
WHERE iif(json_valid(chosen), json_extract(chosen, '$.called'), NULL) = 'channel';
INSERT INTO preferences SELECT user_id, '{"called":"channel"}' FROM people WHERE dms_off
ON CONFLICT DO UPDATE SET chosen = json_set(chosen, '$.called', 'channel');
ALTER TABLE people DROP COLUMN dms_off;

-- This marked a notice that was being sent with an interaction's token. It is no nonce.
UPDATE messages SET nonce = NULL WHERE nonce = 'follow-up';

ALTER TABLE tables RENAME COLUMN painted TO synced_version;
