"""This feature's commands and component handlers."""
