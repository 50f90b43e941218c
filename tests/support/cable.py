"""A USB cable made of a pseudo-terminal: deploy opens one end, and a test's board has the other."""

import os
import select
import threading

import pytest


class Cable:
    """`exchange` gives the board what was typed, lets it run a little, and returns what it sent.

    The cable is pulled once `pull_after` bytes have gone through it, both ways counted.
    """

    def __init__(self, exchange, pull_after=None):
        tty = pytest.importorskip("tty", reason="this system has no pseudo-terminals")
        self._board_end, self._computer_end = os.openpty()
        tty.setraw(self._computer_end)
        self.port = os.ttyname(self._computer_end)
        self.carried = 0
        self._exchange = exchange
        self._pull_after = float("inf") if pull_after is None else pull_after
        self._is_in = True
        self._thread = threading.Thread(target=self._carry)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._is_in = False
        self._thread.join()
        os.close(self._computer_end)

    def _carry(self):
        try:
            while self._is_in and self.carried < self._pull_after:
                is_typing = select.select([self._board_end], [], [], 0.0005)[0]
                typed = os.read(self._board_end, 4096) if is_typing else b""
                os.write(self._board_end, self._counted(self._exchange(self._counted(typed))))
        finally:
            os.close(self._board_end)

    def _counted(self, data):
        data = data[: min(len(data), self._pull_after - self.carried)]
        self.carried += len(data)
        return data
