-- An NPC whom the players have not met.
ALTER TABLE characters ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1));

UPDATE characters SET hidden = 1
WHERE status != 'party' AND NOT hireling AND NOT chosen AND EXISTS (
    SELECT 1 FROM journal_holders AS about JOIN journal ON journal.id = about.entry_id
    WHERE about.holder_id = characters.holder_id AND about.player_id = characters.player_id
    AND journal.secret AND journal.summary LIKE '% appears, an NPC'
);

-- `opened_at` is on the campaign's clock. A call is `expired` by that clock, and `withdrawn` by an undo.
ALTER TABLE calls ADD COLUMN opened_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE calls ADD COLUMN expired INTEGER NOT NULL DEFAULT 0 CHECK (expired IN (0, 1));
ALTER TABLE calls ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0 CHECK (withdrawn IN (0, 1));
ALTER TABLE calls ADD COLUMN entry_id INTEGER; -- of the journal, where the call was opened
CREATE INDEX calls_by_channel ON calls (campaign_id, channel_id);

UPDATE calls SET opened_at = (SELECT clock FROM campaigns WHERE id = campaign_id);

-- An answer is `part_of` its call's entry, and goes back with it. `undone_by` is what a redo follows.
ALTER TABLE journal ADD COLUMN part_of INTEGER;
ALTER TABLE journal ADD COLUMN undone_by INTEGER;
ALTER TABLE journal ADD COLUMN referees_only INTEGER NOT NULL DEFAULT 0 CHECK (referees_only IN (0, 1));
CREATE INDEX journal_by_whole ON journal (part_of) WHERE part_of IS NOT NULL;
CREATE INDEX journal_by_undo ON journal (undone_by) WHERE undone_by IS NOT NULL;

UPDATE journal SET referees_only = 1 WHERE id IN (
    SELECT entry_id FROM journal_holders JOIN characters USING (holder_id) WHERE hidden
);

-- A free roll as it was typed, for autocomplete.
ALTER TABLE rolls ADD COLUMN dice TEXT;

CREATE INDEX journal_by_user ON journal (campaign_id, user_id);
