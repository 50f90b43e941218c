"""Talks to a board over its USB serial port: hears the game start, and copies its saves."""

from snake_deploy import DeployError


class PortError(DeployError):
    """The board cannot be reached. The message is one line, with the cause and the cure."""
