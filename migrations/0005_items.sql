-- An item's base and traits decide its rules. Both functions are in bot/store/files/migrate.py.
UPDATE items SET facts = upgraded_item(facts, (
    SELECT game FROM holders JOIN campaigns ON campaigns.id = campaign_id WHERE holders.id = holder_id
));

UPDATE journal SET changes = upgraded_changes(changes, (SELECT game FROM campaigns WHERE id = campaign_id))
WHERE instr(changes, '["items",');
