-- A finished game's time-lapse and album. A row is added, with no data, before the game is read
-- for drawing. The triggers delete it with any change to what it shows, so neither a kept one nor
-- one that was being drawn outlives words, names or pictures that were taken down.
CREATE TABLE keepsakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    begun_at REAL NOT NULL,
    filename TEXT,
    alt TEXT,
    data BLOB,
    UNIQUE (table_id, kind)
);

-- A step is rewritten by REPLACE, which counts as an insert.
CREATE TRIGGER keepsakes_follow_new_steps AFTER INSERT ON steps
BEGIN
    DELETE FROM keepsakes WHERE table_id = new.table_id;
END;

CREATE TRIGGER keepsakes_follow_changed_steps AFTER UPDATE ON steps
BEGIN
    DELETE FROM keepsakes WHERE table_id = old.table_id;
END;

CREATE TRIGGER keepsakes_follow_deleted_steps AFTER DELETE ON steps
BEGIN
    DELETE FROM keepsakes WHERE table_id = old.table_id;
END;

CREATE TRIGGER keepsakes_follow_emptied_pictures AFTER UPDATE OF data ON pictures
BEGIN
    DELETE FROM keepsakes WHERE table_id = old.table_id;
END;

CREATE TRIGGER keepsakes_follow_deleted_pictures AFTER DELETE ON pictures
BEGIN
    DELETE FROM keepsakes WHERE table_id = old.table_id;
END;

CREATE TRIGGER keepsakes_follow_names AFTER UPDATE OF doc ON tables
WHEN NOT old.is_open
BEGIN
    DELETE FROM keepsakes WHERE table_id = old.id AND iif(
        json_valid(old.doc) AND json_valid(new.doc),
        (SELECT json_group_array(atom) FROM json_tree(old.doc, '$.players') WHERE key = 'name')
        != (SELECT json_group_array(atom) FROM json_tree(new.doc, '$.players') WHERE key = 'name'),
        1
    );
END;
