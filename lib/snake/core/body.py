"""A snake's body: its two end cells, and a ring buffer of the moves between them."""


class Body:
    """Each link is the 2-bit direction from one segment to the next, tail first.

    The ring has room for a snake that fills the field, so growing never allocates.
    """

    def __init__(self, cells: int, tail: int) -> None:
        self.head = tail
        self.tail = tail
        self.length = 1
        self._ring = bytearray((cells + 3) // 4)
        self._slots = cells
        self._oldest = 0  # the slot of the tail's link

    def link(self, segment: int) -> int:
        """The direction from a segment (0 is the tail) to the one in front of it."""
        slot = (self._oldest + segment) % self._slots
        return self._ring[slot >> 2] >> (slot & 3) * 2 & 3

    def grow(self, head: int, direction: int) -> None:
        """Move the head and leave the tail."""
        slot = (self._oldest + self.length - 1) % self._slots
        self._ring[slot >> 2] |= direction << (slot & 3) * 2
        self.head = head
        self.length += 1

    def slide(self, head: int, direction: int) -> int:
        """Move the head and drop the oldest link. Returns the way that the tail must go."""
        ring = self._ring
        oldest = self._oldest
        slot = (oldest + self.length - 1) % self._slots
        ring[slot >> 2] |= direction << (slot & 3) * 2
        self.head = head
        shift = (oldest & 3) * 2
        link = ring[oldest >> 2] >> shift & 3
        ring[oldest >> 2] ^= link << shift  # unused slots stay zero, so writing is one OR
        self._oldest = (oldest + 1) % self._slots
        return link
