"""What the quest shows between its games, which are played on the screens in solo/."""
