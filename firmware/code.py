"""matrix-snake. To change the display or the pins, edit settings.toml, not this file."""

from snake.settings import SetupError
from snake_board.host import Board, read_settings

try:
    settings = read_settings()
    board = Board(settings)  # before the game is compiled, so that big buffers come first
    board.run()
except SetupError as error:
    print("snake:", error)
except MemoryError:
    print("snake: out of memory; choose a smaller display or a board with more RAM")
