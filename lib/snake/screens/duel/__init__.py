"""A duel, from choosing an opponent to the last round."""

from snake.core.field import DOWN, LEFT, RIGHT, UP

# Two players who share one D-pad have a corner each: a button to turn left, and one to turn right.
CORNERS = ((LEFT, DOWN), (UP, RIGHT))
