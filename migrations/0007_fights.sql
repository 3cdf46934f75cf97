-- A fight is `withdrawn` by an undo, which leaves a row for its board to be drawn from.
CREATE TABLE fights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'ended', 'withdrawn')),
    state TEXT NOT NULL CHECK (json_valid(state))
) STRICT;
CREATE INDEX fights_by_campaign ON fights (campaign_id);
CREATE UNIQUE INDEX one_open_fight ON fights (campaign_id, channel_id) WHERE status = 'open';

CREATE TABLE foes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fight_id INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    state TEXT NOT NULL CHECK (json_valid(state))
) STRICT;
CREATE INDEX foes_by_fight ON foes (fight_id);

-- A foe can't be taken back from under a blow.
CREATE TABLE blows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fight_id INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    round INTEGER NOT NULL,
    holder_id INTEGER REFERENCES holders ON DELETE CASCADE,
    foe_id INTEGER REFERENCES foes,
    act TEXT NOT NULL CHECK (json_valid(act))
) STRICT;
CREATE INDEX blows_by_fight ON blows (fight_id, round);
CREATE INDEX blows_by_holder ON blows (holder_id);
CREATE INDEX blows_by_foe ON blows (foe_id);

-- The messages that show a fight. They are no part of play, so the journal has none of this.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fight_id INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    message_id INTEGER,
    retired INTEGER NOT NULL DEFAULT 0 CHECK (retired IN (0, 1)),
    round INTEGER -- whose record it keeps, if the end of a round retired it
) STRICT;
CREATE INDEX boards_by_fight ON boards (fight_id);
