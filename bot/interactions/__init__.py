"""Discord's ways: declaring commands, routing components, and responding."""
