"""The screens that are not about a game."""
