"""The rules of Snake. Nothing here knows of time, pixels or buttons."""
