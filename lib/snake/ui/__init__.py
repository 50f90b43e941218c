"""The game around the core: screens, drawing and sound, over a `snake.hal.Hal`."""
