CREATE TABLE monsters (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL CHECK (json_valid(body)),
    PRIMARY KEY (campaign_id, key)
) STRICT;
