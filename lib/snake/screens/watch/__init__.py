"""Games that the player only watches."""
