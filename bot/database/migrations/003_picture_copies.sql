-- Parts of a table's pictures, stored ready at the sizes in use. Any of them can be drawn again.
-- `picture` is the player's picture that a copy shows, if it shows one.
CREATE TABLE picture_copies (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    picture TEXT REFERENCES pictures ON DELETE CASCADE,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, key)
);
CREATE INDEX picture_copies_by_picture ON picture_copies (picture);

-- A picture is emptied some time before its row is deleted.
CREATE TRIGGER picture_copies_go_too AFTER UPDATE OF data ON pictures
BEGIN
    DELETE FROM picture_copies WHERE picture = old.id;
END;
