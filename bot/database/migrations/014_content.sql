-- A player's text or picture. All else that is stored holds its id, as `["id"]`.
-- `made_from` names the upload that a picture is a form of, or that a text describes.
CREATE TABLE content (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    made_from TEXT,
    spoiler INTEGER NOT NULL,
    link TEXT,
    added_at REAL NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX content_by_owner ON content (owner);

-- Who refers to it: 'table:7', 'monster:…', 'draft:…' or 'card:…'. `step` is the first in the
-- table's log that holds it. An erased use stays, so that the same id cannot come back there.
-- Nor can any form of the upload that it has `banned`.
CREATE TABLE uses (
    holder TEXT NOT NULL,
    content TEXT NOT NULL,
    guild INTEGER NOT NULL,
    public INTEGER NOT NULL,
    step INTEGER,
    erased INTEGER NOT NULL,
    banned TEXT,
    PRIMARY KEY (holder, content)
) WITHOUT ROWID;
CREATE INDEX uses_by_content ON uses (content);

-- Schema 12 did not record who wrote what at a seat that changed hands, so it goes with any of them.
CREATE TABLE possible_authors (
    user INTEGER NOT NULL,
    content TEXT NOT NULL REFERENCES content ON DELETE CASCADE,
    PRIMARY KEY (content, user)
) WITHOUT ROWID;

-- The monsters that people are making or editing. `table_id` is 0 for one that is for no table.
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    monster TEXT UNIQUE REFERENCES gallery ON DELETE CASCADE,
    changed INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    doc TEXT NOT NULL,
    UNIQUE (owner, table_id)
) WITHOUT ROWID;

ALTER TABLE posts RENAME TO old_posts;
ALTER TABLE post_people RENAME TO old_post_people;
DROP INDEX post_people_by_user;

-- The bot's messages. `ListedPost` explains the columns.
CREATE TABLE posts (
    message INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    holder TEXT NOT NULL,
    kind TEXT NOT NULL,
    sent_at REAL NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    shows TEXT NOT NULL,
    pictured INTEGER NOT NULL,
    stale INTEGER NOT NULL,
    retell INTEGER NOT NULL
);
CREATE INDEX posts_by_holder ON posts (holder);
CREATE INDEX stale_posts ON posts (holder) WHERE stale;
CREATE INDEX cards ON posts (channel) WHERE kind = 'card';

CREATE TABLE post_people (
    message INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE ON UPDATE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (message, user)
) WITHOUT ROWID;
CREATE INDEX post_people_by_user ON post_people (user);

DROP TRIGGER keepsakes_follow_new_steps;
DROP TRIGGER keepsakes_follow_changed_steps;
DROP TRIGGER keepsakes_follow_deleted_steps;
DROP TRIGGER keepsakes_follow_names;

-- bot/database/content_upgrade.py
SELECT move_content();

DROP TABLE old_post_people;
DROP TABLE old_posts;
DROP TABLE shown_words;
DROP TABLE showings;
DROP TABLE drawings;
DROP TABLE likenesses;
DROP TABLE sketchbook_pictures;
DROP TABLE sketchbooks;
DROP TABLE picture_uses;
DROP TABLE picture_copies;
DROP TABLE pictures;
ALTER TABLE gallery DROP COLUMN cut_out;
ALTER TABLE gallery DROP COLUMN portrait;
ALTER TABLE gallery DROP COLUMN sheet;
ALTER TABLE keepsakes RENAME TO exports;
ALTER TABLE outings RENAME TO monster_tables;
ALTER TABLE mentions RENAME TO table_users;
ALTER TABLE table_users DROP COLUMN standing;
ALTER TABLE open_mentions RENAME TO open_table_users;

-- Parts of a table's pictures, stored ready at the sizes in use. Any of them can be drawn again.
CREATE TABLE picture_copies (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    picture TEXT REFERENCES content ON DELETE CASCADE,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, key)
);
CREATE INDEX picture_copies_by_picture ON picture_copies (picture);

CREATE TRIGGER content_goes_with_its_last_use AFTER DELETE ON uses
BEGIN
    DELETE FROM content WHERE id = old.content
    AND NOT EXISTS (SELECT 1 FROM uses WHERE content = old.content AND NOT erased);
END;

-- What was drawn from a table goes too, even a time-lapse or an album that is still being drawn.
CREATE TRIGGER content_is_erased AFTER UPDATE OF erased ON uses
BEGIN
    DELETE FROM content WHERE id = old.content
    AND NOT EXISTS (SELECT 1 FROM uses WHERE content = old.content AND NOT erased);
    DELETE FROM exports WHERE table_id = substr(old.holder, 7) AND old.holder LIKE 'table:%';
    DELETE FROM picture_copies WHERE table_id = substr(old.holder, 7) AND old.holder LIKE 'table:%';
END;

CREATE TRIGGER exports_follow_new_names AFTER INSERT ON uses WHEN new.holder LIKE 'table:%'
BEGIN
    DELETE FROM exports WHERE table_id = substr(new.holder, 7);
END;

CREATE TRIGGER uses_go_with_tables AFTER DELETE ON tables
BEGIN
    DELETE FROM uses WHERE holder = 'table:' || old.id;
END;

CREATE TRIGGER uses_go_with_monsters AFTER DELETE ON gallery
BEGIN
    DELETE FROM uses WHERE holder = 'monster:' || old.id;
END;

CREATE TRIGGER uses_go_with_drafts AFTER DELETE ON drafts
BEGIN
    DELETE FROM uses WHERE holder = 'draft:' || old.id;
END;

CREATE TRIGGER uses_go_with_cards AFTER DELETE ON posts WHEN old.kind = 'card'
BEGIN
    DELETE FROM uses WHERE holder = old.holder;
END;
