-- The words of each monster whose card was posted: from a gallery, or as a table's entry. A post
-- outlasts any change to its monster, and a take-down finds it here. `monster` is its gallery id.
CREATE TABLE shown_words (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    monster TEXT NOT NULL,
    kind TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (table_id, owner, monster, words)
);
CREATE INDEX shown_words_by_owner ON shown_words (owner);
