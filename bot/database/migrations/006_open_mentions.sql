-- The rows of `mentions` whose tables are open, so that a person's finished games cost nothing
-- when their open ones are listed. Triggers keep it.
CREATE TABLE open_mentions (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (user, table_id),
    FOREIGN KEY (user, table_id) REFERENCES mentions ON DELETE CASCADE
) WITHOUT ROWID;

INSERT INTO open_mentions
SELECT user, table_id, seated FROM mentions JOIN tables ON id = table_id WHERE is_open;

CREATE TRIGGER open_mentions_follow_mentions AFTER INSERT ON mentions
WHEN (SELECT is_open FROM tables WHERE id = new.table_id)
BEGIN
    INSERT INTO open_mentions VALUES (new.user, new.table_id, new.seated);
END;

CREATE TRIGGER open_mentions_follow_tables AFTER UPDATE OF is_open ON tables
WHEN new.is_open != old.is_open
BEGIN
    DELETE FROM open_mentions
    WHERE table_id = new.id AND user IN (SELECT user FROM mentions WHERE table_id = new.id);
    INSERT INTO open_mentions
    SELECT user, table_id, seated FROM mentions WHERE table_id = new.id AND new.is_open;
END;
