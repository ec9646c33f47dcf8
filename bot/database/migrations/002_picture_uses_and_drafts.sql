-- The pictures that a table needs. `logged` ones were played in a move, so its replay needs them
-- for good. The others are in an entry, a draft or a plan, and go when that changes.
CREATE TABLE picture_uses (
    picture TEXT PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    table_id INTEGER NOT NULL,
    logged INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX picture_uses_by_table ON picture_uses (table_id);

INSERT INTO picture_uses
SELECT id, table_id, 1 FROM pictures
WHERE EXISTS (SELECT 1 FROM steps WHERE table_id = pictures.table_id AND instr(move, id));
INSERT OR IGNORE INTO picture_uses
SELECT id, table_id, 0 FROM pictures
WHERE instr((SELECT doc FROM tables WHERE id = table_id), id);

-- A player's `draft` was a half-made monster in a lobby, and half-written Stuff after the start.
UPDATE tables SET doc = json_set(doc, '$.players', json((
    SELECT json_group_array(json_remove(CASE
        WHEN json_type(value, '$.draft') IS NOT 'object' THEN value
        WHEN json_extract(doc, '$.step') < 0
            THEN json_set(value, '$.entry_draft', json_extract(value, '$.draft'))
        ELSE json_set(value, '$.move_draft', json_object(
            'stuff', json_remove(json_extract(value, '$.draft'), '$.marked'),
            'marked', json(iif(json_type(value, '$.draft.marked') IS NULL, 'false', 'true'))
        ))
    END, '$.draft'))
    FROM json_each(doc, '$.players')
)))
WHERE json_valid(doc);
