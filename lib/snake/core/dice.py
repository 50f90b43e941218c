"""Seeded random numbers that are the same on every Python.

`random` differs between CPython and CircuitPython, and its state cannot be
saved on a board. This is L'Ecuyer's combined generator for 16-bit machines
(1988): every intermediate stays below 2**30, so nothing becomes a heap int.
"""

_MODULI = (32363, 31727, 31657)
_SPAN = 32362


class Dice:
    def __init__(self, seed: int) -> None:
        self.state = [1 + seed % (modulus - 1) for modulus in _MODULI]
        for _ in range(4):  # lets neighbouring seeds drift apart
            self._roll()

    def restore(self, state: list[int]) -> None:
        if not all(0 < part < modulus for part, modulus in zip(state, _MODULI)):
            raise ValueError("impossible random state")
        self.state = state

    def below(self, limit: int) -> int:
        """A number in range(limit).

        Two rolls span a billion values, so the modulo's bias is under 0.002% on
        the largest field and no unbounded retry is needed.
        """
        return (self._roll() * _SPAN + self._roll()) % limit

    def _roll(self) -> int:
        state = self.state
        state[0] = state[0] * 157 % _MODULI[0]
        state[1] = state[1] * 146 % _MODULI[1]
        state[2] = state[2] * 142 % _MODULI[2]
        return (state[0] - state[1] + state[2]) % _SPAN
