-- A day is its number, as Python's date.toordinal gives it.

-- How far each person has got with each day's puzzle.
CREATE TABLE puzzle_progress (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL,
    moves TEXT NOT NULL,
    tries INTEGER NOT NULL,
    help INTEGER NOT NULL,
    solved_on INTEGER,
    PRIMARY KEY (user, day)
) WITHOUT ROWID;

-- Who has shared a solved puzzle, and where.
CREATE TABLE puzzle_shares (
    guild INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (guild, day, user, channel)
) WITHOUT ROWID;

CREATE INDEX puzzle_shares_by_user ON puzzle_shares (user);

-- The last day whose post each server was sent. Until it is settled, it may not have arrived.
CREATE TABLE puzzle_posts (
    guild INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    is_settled INTEGER NOT NULL
);
