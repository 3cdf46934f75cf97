"""/odds and /rolls, with their charts."""
