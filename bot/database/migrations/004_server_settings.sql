-- What a server's managers chose in /setup. A server with no row has the defaults.
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    doc TEXT NOT NULL
) WITHOUT ROWID;
