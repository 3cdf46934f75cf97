"""/effect, ending an effect, and making a spell last."""
