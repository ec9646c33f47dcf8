-- The drawing that each picture is a form of: its photo, sheet, crop or cut-out, turned any way.
CREATE TABLE drawings (
    picture TEXT PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    drawing TEXT NOT NULL
) WITHOUT ROWID;

-- Of earlier pictures, only a draft still says which belong together.
INSERT OR IGNORE INTO drawings
SELECT pictures.id, tables.id || draft.fullkey
FROM pictures JOIN tables ON tables.id = table_id,
    json_tree(iif(json_valid(doc), doc, '{}')) AS draft
WHERE draft.key IN ('entry_draft', 'move_draft') AND instr(draft.value, pictures.id);
