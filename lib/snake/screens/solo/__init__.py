"""A game for one player, from choosing its field to its result."""
