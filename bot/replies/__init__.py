"""What all features' views share. Whatever a user typed is escaped here, or in a view."""
