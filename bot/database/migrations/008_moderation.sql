-- Each table's posts, so that one can be made again without words that were taken down.
-- `first` to `last` are the steps that it tells. `outdated` counts the changes since it was made.
CREATE TABLE posts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message INTEGER NOT NULL,
    kind TEXT NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    outdated INTEGER NOT NULL,
    PRIMARY KEY (table_id, message)
) WITHOUT ROWID;
CREATE INDEX outdated_posts ON posts (table_id) WHERE outdated;

-- Whom a post names, apart from in its story.
CREATE TABLE post_people (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (table_id, message, user)
) WITHOUT ROWID;
CREATE INDEX post_people_by_user ON post_people (user);

-- The tables whose earlier posts were not listed.
CREATE TABLE unlisted_posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE
);
INSERT INTO unlisted_posts SELECT id FROM tables;

CREATE TABLE bars (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;

-- `actor` did it, to `subject`. Either is emptied when that person is forgotten.
CREATE TABLE moderation_log (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    at REAL NOT NULL,
    act TEXT NOT NULL,
    actor INTEGER,
    subject INTEGER,
    channel INTEGER,
    message INTEGER,
    detail TEXT NOT NULL
);
CREATE INDEX moderation_log_by_guild ON moderation_log (guild, id);
CREATE INDEX moderation_log_by_actor ON moderation_log (actor);
CREATE INDEX moderation_log_by_subject ON moderation_log (subject);
