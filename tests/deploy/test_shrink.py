"""Shortening private names for the compiler."""

from snake_deploy import shrink


def test_private_names_are_shortened_but_never_to_one_of_a_base_classes():
    sources = {
        "base.py": "class Base:\n    _kept = 'base'\n    def read(self): return self._kept\n",
        "sub.py": "class Sub(Base):\n    _own = 'sub'\n    def both(s): return s._own, s._kept",
    }
    names = {}
    for source in shrink.shrunk(sources).values():
        assert "_kept" not in source and "_own" not in source
        exec(source, names)
    assert (names["Sub"]().read(), names["Sub"]().both()) == ("base", ("sub", "base"))
