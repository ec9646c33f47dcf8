-- `doc` holds the whole table; the other columns only serve look-ups.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    is_sending INTEGER NOT NULL DEFAULT 0,
    wake_at REAL,
    doc TEXT NOT NULL
);
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel) WHERE is_open;
CREATE INDEX tables_by_channel ON tables (channel, id);
CREATE INDEX tables_by_guild ON tables (guild, is_open);
CREATE INDEX outbox ON tables (id) WHERE is_sending;
CREATE INDEX timers ON tables (wake_at) WHERE wake_at IS NOT NULL;

-- Step 0 is the opening. Later states are deflated with the opening as their dictionary.
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER,
    move TEXT NOT NULL,
    events TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Everyone whom a table's document names. `seated` is whether they play there now.
CREATE TABLE mentions (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seated INTEGER NOT NULL,
    standing TEXT,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_table ON mentions (table_id);

-- Without a rowid, since a deleted rowid can linger in the tree as a signpost.
CREATE TABLE people (
    user INTEGER PRIMARY KEY,
    doc TEXT NOT NULL
) WITHOUT ROWID;

-- `data` is empty while a picture is being taken down.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    owner INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    data BLOB NOT NULL,
    added_at REAL NOT NULL
);
CREATE INDEX pictures_by_owner ON pictures (owner);
CREATE INDEX pictures_by_table ON pictures (table_id);

-- The posts that show a player's picture, so that it can be taken down. A row whose picture has
-- gone is a post that has yet to be edited.
CREATE TABLE showings (
    picture TEXT NOT NULL,
    message INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (picture, message)
) WITHOUT ROWID;
CREATE INDEX showings_by_table ON showings (table_id);

-- Servers that have removed the bot, and whose data goes unless it is invited back.
CREATE TABLE departures (
    guild INTEGER PRIMARY KEY,
    since REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
