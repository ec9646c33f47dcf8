-- Finished games, for /history. `is_whole` is whether people played it to its end.
CREATE TABLE finished (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    is_whole INTEGER NOT NULL
);
CREATE INDEX finished_by_guild ON finished (guild, ended_at, table_id, channel);

-- Everyone who ever sat at one. Those who saw a whole game out have a `standing`.
CREATE TABLE results (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES finished ON DELETE CASCADE,
    game TEXT NOT NULL,
    standing TEXT,
    PRIMARY KEY (user, guild, ended_at, table_id)
) WITHOUT ROWID;
CREATE INDEX results_by_table ON results (table_id);

-- How often each standing was reached, by a user or in a server, so that /stats reads no games.
-- The standing '' counts the games themselves. Only the triggers below write here.
CREATE TABLE tallies (
    whose INTEGER NOT NULL,
    game TEXT NOT NULL,
    standing TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (whose, game, standing)
) WITHOUT ROWID;

CREATE TRIGGER tally_game AFTER INSERT ON finished WHEN new.is_whole
BEGIN
    INSERT INTO tallies VALUES (new.guild, new.game, '', 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER untally_game AFTER DELETE ON finished WHEN old.is_whole
BEGIN
    UPDATE tallies SET count = count - 1 WHERE (whose, game, standing) = (old.guild, old.game, '');
END;

CREATE TRIGGER tally_result AFTER INSERT ON results WHEN new.standing IS NOT NULL
BEGIN
    INSERT INTO tallies VALUES
        (new.user, new.game, '', 1),
        (new.user, new.game, new.standing, 1),
        (new.guild, new.game, new.standing, 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER untally_result AFTER DELETE ON results WHEN old.standing IS NOT NULL
BEGIN
    UPDATE tallies SET count = count - 1
    WHERE whose IN (old.user, old.guild) AND game = old.game AND standing = old.standing;
    UPDATE tallies SET count = count - 1 WHERE (whose, game, standing) = (old.user, old.game, '');
END;

CREATE TRIGGER drop_empty_tally AFTER UPDATE ON tallies WHEN new.count = 0
BEGIN
    DELETE FROM tallies WHERE (whose, game, standing) = (new.whose, new.game, new.standing);
END;

-- Older games kept no time of ending. Their last activity is the nearest thing.
INSERT INTO finished
SELECT id, guild, channel, json_extract(doc, '$.game'),
    coalesce(CAST(json_extract(doc, '$.active_at') AS INTEGER), 0),
    EXISTS (SELECT 1 FROM mentions WHERE table_id = id AND standing IS NOT NULL)
FROM tables
WHERE status = 'finished' AND iif(json_valid(doc), json_type(doc, '$.game'), NULL) = 'text';

INSERT INTO results
SELECT user, guild, ended_at, table_id, game, iif(game = 'men' OR standing IS NULL, standing, '{}')
FROM finished JOIN mentions USING (table_id)
WHERE seated OR user IN (
    SELECT atom FROM tables, json_tree(doc, '$.players')
    WHERE tables.id = table_id AND path LIKE '%.former'
);

-- Those who have asked to be shown on a server's ladder.
CREATE TABLE ladder_members (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;

-- A person's rating after each of their rated games in a server. The last is the current one.
CREATE TABLE ratings (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, games)
) WITHOUT ROWID;
CREATE UNIQUE INDEX rated_once ON ratings (table_id, user);
