"""A folder for each feature. In each, imports run `cog -> views -> actions`."""
