-- The documents of tables that could not be read, kept for whoever wants to mend one. The table's
-- own row then holds an empty, closed table, and its steps and pictures stay where they were.
CREATE TABLE set_aside (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    status TEXT NOT NULL,
    doc BLOB NOT NULL
);
