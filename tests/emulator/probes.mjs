// Instruments that watch the board without changing what it does.

const MARKER_SIZE = 1237;

/**
 * Counts calls of CircuitPython's heap allocator, so it also sees what is freed at once.
 * A UF2 has no symbols: the allocator is the innermost function that is called with the
 * size of the starter's bytearray(1237).
 */
export class AllocationCounter {
  #calls = 0;
  address = -1;
  listening = false;

  constructor(pico) {
    this.registers = pico.registers;
  }

  get count() {
    return this.address < 0 ? null : this.#calls;
  }

  /** Called after each instruction, with its address. Only a sprint skips it, and stops at `address`. */
  see(from) {
    const { registers } = this;
    if (registers[15] === this.address) this.#calls++;
    if (!this.listening || registers[0] !== MARKER_SIZE) return;
    const wasCall = registers[14] === from + 5 && registers[15] !== from + 4;
    if (wasCall) this.address = registers[15];
  }
}

/** A list that gains [length in ms, allocations] each time that the pin has been high. */
export function timePulses(pico, pin, counter) {
  const pulses = [];
  let [rose, before] = [0, 0];
  pico.onEdge(pin, (high) => {
    const now = pico.clock.nanos / 1e6;
    if (high) [rose, before] = [now, counter.count];
    else pulses.push([now - rose, counter.count - before]);
  });
  return pulses;
}
