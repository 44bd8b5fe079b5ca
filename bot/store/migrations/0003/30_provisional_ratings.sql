-- What a board by rating sorts by. A rating of five games or more is lifted above every provisional one. A month's
-- board shows points gained, which are never provisional.
ALTER TABLE standings ADD COLUMN rating_score INTEGER
    AS (rating + iif(rated_games >= 5 AND month IN ('', 'active'), 1000000, 0));

DROP INDEX standings_by_rating;
CREATE INDEX standings_by_rating ON standings (guild_id, game, opponents, month, rating_score DESC, wins DESC, user_id);

DELETE FROM tallies WHERE measure = 'rating';
INSERT INTO tallies
SELECT guild_id, game, opponents, month, 'rating', rating_score, count(*) FROM standings GROUP BY 1, 2, 3, 4, 6;

DROP TRIGGER tally_added;
CREATE TRIGGER tally_added AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES
        (new.guild_id, new.game, new.opponents, new.month, 'rating', new.rating_score, 1),
        (new.guild_id, new.game, new.opponents, new.month, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;

DROP TRIGGER tally_removed;
CREATE TRIGGER tally_removed AFTER DELETE ON standings BEGIN
    INSERT INTO tallies VALUES
        (old.guild_id, old.game, old.opponents, old.month, 'rating', old.rating_score, -1),
        (old.guild_id, old.game, old.opponents, old.month, 'wins', old.wins, -1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;

DROP TRIGGER tally_rating;
CREATE TRIGGER tally_rating AFTER UPDATE OF rating, rated_games ON standings
WHEN new.rating_score != old.rating_score BEGIN
    INSERT INTO tallies VALUES
        (new.guild_id, new.game, new.opponents, new.month, 'rating', new.rating_score, 1),
        (old.guild_id, old.game, old.opponents, old.month, 'rating', old.rating_score, -1)
    ON CONFLICT DO UPDATE SET people = people + excluded.people;
END;
