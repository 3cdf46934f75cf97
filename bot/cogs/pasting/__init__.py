"""Characters from pasted sheets and spreadsheets."""
