"""The private panel behind a sheet's Play button."""
