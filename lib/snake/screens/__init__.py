"""One class for each thing that the display can show. `snake.routes` lists them all.

The files here are the base classes, the title and the screen that ends every kind of game. The
other screens are in the folders. A screen imports its base class and never another screen: to
leave, it names a route, and `snake.app` loads whatever is there.
"""
