"""The puzzles: Snake with no clock. Their rules are in `snake.core.puzzle`."""
