"""The HAL on pygame, and the `snake-sim` command."""

import os
import warnings

# These must come before pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
warnings.filterwarnings("ignore", module=r"pygame\.pkgdata|pkg_resources")


class SimError(Exception):
    """Something that the user can put right. The message is one line."""
