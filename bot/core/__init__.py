"""What all features stand on: the caller, the unit of work, results, and reading options."""
