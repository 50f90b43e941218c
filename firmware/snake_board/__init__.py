"""The HAL on CircuitPython. `wiring` imports no hardware, so deploy can use it too."""
