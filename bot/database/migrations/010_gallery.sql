-- The monsters that people have finished. `guild` is where one was made. `doc` names no picture.
CREATE TABLE gallery (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    doc TEXT NOT NULL,
    cut_out INTEGER NOT NULL,
    portrait BLOB,
    sheet BLOB
);
CREATE INDEX gallery_by_owner ON gallery (owner);
CREATE INDEX gallery_by_guild ON gallery (guild);

-- The monster that a person last brought to a table.
CREATE TABLE outings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    monster TEXT NOT NULL REFERENCES gallery ON DELETE CASCADE,
    PRIMARY KEY (table_id, owner)
) WITHOUT ROWID;
CREATE INDEX outings_by_monster ON outings (monster);

-- Tables' pictures of a monster, through which a take-down finds it however it is now cropped.
CREATE TABLE likenesses (
    picture TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
    monster TEXT NOT NULL REFERENCES gallery ON DELETE CASCADE,
    PRIMARY KEY (picture, monster)
) WITHOUT ROWID;
CREATE INDEX likenesses_by_monster ON likenesses (monster);

-- The monster that a person is making away from any table. `monster` is the one being edited,
-- and `changed` is whether there is any work in it to lose.
CREATE TABLE sketchbooks (
    owner INTEGER PRIMARY KEY,
    monster TEXT REFERENCES gallery ON DELETE CASCADE,
    changed INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    doc TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sketchbooks_by_monster ON sketchbooks (monster);

CREATE TABLE sketchbook_pictures (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES sketchbooks ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE INDEX sketchbook_pictures_by_owner ON sketchbook_pictures (owner);

-- Until now a gallery was read from tables' entries, each made by whoever had its seat first.
CREATE TEMP TABLE made AS
SELECT * FROM (
    SELECT tables.id AS table_id, key AS seat, guild,
        coalesce(json_extract(value, '$.former[0]'), json_extract(value, '$.user')) AS owner,
        json_remove(json_extract(value, '$.entry'), '$.picture') AS doc,
        json_extract(value, '$.entry.picture') AS picture,
        iif(
            json_extract(value, '$.entry_draft.picture') = json_extract(value, '$.entry.picture'),
            json_extract(value, '$.entry_draft'), '{}'
        ) AS draft
    FROM tables, json_each(iif(json_valid(tables.doc), tables.doc, '{}'), '$.players')
    WHERE json_extract(iif(json_valid(tables.doc), tables.doc, '{}'), '$.game') = 'party'
    AND json_type(iif(type = 'object', value, '{}'), '$.entry') = 'object'
) WHERE owner;

-- One that has been to several parties is kept once, as it last came. Its id is the same in every
-- upgrade, so that deleting it also holds for an older backup.
INSERT INTO gallery
SELECT printf('%x-%x', table_id, seat), owner, guild, doc,
    coalesce(json_extract(draft, '$.cut_out'), 1),
    (SELECT data FROM pictures WHERE id = picture AND length(data)),
    (SELECT data FROM pictures WHERE id = json_extract(draft, '$.sheet') AND length(data))
FROM (
    SELECT max(table_id) AS table_id, seat, owner, guild, doc, picture, draft
    FROM made GROUP BY owner, doc
) ORDER BY table_id;

INSERT OR IGNORE INTO outings SELECT table_id, owner, id FROM made JOIN gallery USING (owner, doc);
INSERT OR IGNORE INTO likenesses
SELECT picture, id FROM made JOIN gallery USING (owner, doc)
WHERE picture IN (SELECT id FROM pictures);
DROP TABLE made;
