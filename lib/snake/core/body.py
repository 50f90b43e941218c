"""A snake's body: its two end cells, and a ring buffer of the moves between them."""

from snake.core.field import Field, opposite

# Stands in for `Field.moves` on a field with portals. It makes every move look as if it crossed
# an edge, so that `slide` always asks `Field.neighbor`, which knows about portals.
_NO_SHORT_CUTS = ((1, 1),) * 4


class Body:
    """Each link is the 2-bit direction from one segment to the next, tail first.

    The ring has room for a snake that fills the field, so growing never allocates.
    Places in it are counted in bits.
    """

    def __init__(self, field: Field, tail: int, links: list[int] | bytes, tail_kills: bool) -> None:
        """Lay a body on the field. ValueError if it does not fit there."""
        self.field = field
        self._taken = field.taken
        self._moves = _NO_SHORT_CUTS if field.portals else field.moves
        self._tail_kills = tail_kills
        self.head = tail
        self.tail = tail
        self.length = 1
        self._ring = bytearray((field.cells + 3) // 4)
        self._bits = 2 * field.cells
        self._oldest = 0  # the tail's link
        self._next = 0  # where the head's next link goes
        field.take(tail)
        for direction in links:
            head = field.neighbor(self.head, direction)
            field.take(head)
            self.grow(head, direction)

    def link(self, segment: int) -> int:
        """The direction from a segment (0 is the tail) to the one in front of it."""
        at = (self._oldest + 2 * segment) % self._bits
        return self._ring[at >> 3] >> (at & 7) & 3

    def slot_of(self, segment: int) -> int:
        """Where its link is in the ring. That stays the same until the tail has passed it."""
        return (self._oldest // 2 + segment) % self.field.cells

    def segment_at(self, place: int) -> int:
        return (place - self._oldest // 2) % self.field.cells

    def grow(self, head: int, direction: int) -> None:
        """Move the head to a cell that is already taken for it, and leave the tail."""
        self._write(self._next, direction)
        self._next = (self._next + 2) % self._bits
        self.head = head
        self.length += 1

    def shrink(self) -> None:
        """Move the tail up, and free its cell."""
        self.field.release(self.tail)
        self.tail = self.field.neighbor(self.tail, self.link(0))
        self._oldest = (self._oldest + 2) % self._bits
        self.length -= 1

    def ungrow(self) -> None:
        """Take back a `grow`. The head's cell stays taken."""
        self.head = self.field.neighbor(self.head, opposite(self.link(self.length - 2)))
        self._next = (self._next - 2) % self._bits
        self.length -= 1

    def unshrink(self, direction: int) -> None:
        """Take back a `shrink`, in which the tail went in that direction."""
        self.tail = self.field.neighbor(self.tail, opposite(direction))
        self.field.take(self.tail)
        self._oldest = (self._oldest - 2) % self._bits
        self._write(self._oldest, direction)
        self.length += 1

    def slide(self, direction: int) -> bool:
        """Move head and tail one cell, unless something is in the way.

        This is the whole of an ordinary solo step. It spells out `shrink`, `take`, `grow`
        and, away from edges and portals, `Field.neighbor`: on a board, calling them would
        take longer than their work.
        """
        taken = self._taken
        moves = self._moves
        tail = self.tail

        # Look ahead.
        step, span = moves[direction]
        neck = self.head
        head = neck + step
        if head // span != neck // span:
            head = self.field.neighbor(neck, direction)
            if head < 0:
                return False

        # Take the head's cell and give up the tail's, unless they are the same one.
        byte = head >> 3
        bit = 1 << (head & 7)
        cells = taken[byte]
        if not cells & bit:
            taken[byte] = cells | bit
            taken[tail >> 3] ^= 1 << (tail & 7)
        elif head != tail or self._tail_kills:
            return False
        self.head = head

        # Push the new link and pop the oldest, which the tail follows.
        ring = self._ring
        bits = self._bits
        at = self._next
        byte = at >> 3
        shift = at & 7
        ring[byte] = ring[byte] & ~(3 << shift) | direction << shift
        self._next = (at + 2) % bits
        at = self._oldest
        direction = ring[at >> 3] >> (at & 7) & 3
        step, span = moves[direction]
        ahead = tail + step
        if ahead // span != tail // span:
            ahead = self.field.neighbor(tail, direction)
        # One statement, so that Ctrl-C cannot stop between the two and leave a broken game to save.
        self.tail, self._oldest = ahead, (at + 2) % bits
        return True

    def _write(self, at: int, direction: int) -> None:
        shift = at & 7
        self._ring[at >> 3] = self._ring[at >> 3] & ~(3 << shift) | direction << shift
