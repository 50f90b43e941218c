import os

import pytest


@pytest.fixture(autouse=True)
def syncs(monkeypatch):
    """Counted and not done: thousands of real ones would take minutes."""
    calls = []
    monkeypatch.setattr(os, "fsync", calls.append)
    return calls
