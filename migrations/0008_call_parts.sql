-- A call may ask for several saves. `chance` and `result` are the first one's, and these lists hold the rest.
ALTER TABLE answers ADD COLUMN other_chances TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(other_chances));
ALTER TABLE answers ADD COLUMN other_results TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(other_results));

-- Where the call gave a choice, which of its saves `result` is, from 0.
ALTER TABLE answers ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0;

-- What the call did to the character besides damage.
ALTER TABLE answers ADD COLUMN toll TEXT CHECK (toll IS NULL OR json_valid(toll));
