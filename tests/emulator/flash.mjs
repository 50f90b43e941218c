// A Pico's SPI flash chip. The emulators can read flash, but not write it.

const SECTOR = 4096;
const ERASE_NS = 45e6; // assumed, as is the next: typical for a W25Q16
const PROGRAM_NS = 0.4e6;

const [PROGRAM, WRITE_ENABLE, READ_STATUS_2, READ_SERIAL, READ_ID] = [0x02, 0x06, 0x35, 0x4b, 0x9f];
const ERASE_SIZES = { 0x20: SECTOR, 0xd8: 16 * SECTOR };
const QUAD_ENABLED = 2;

export class Flash {
  nvmErases = 0;
  #command = null; // the bytes sent since chip select fell
  #writable = false;

  /** CircuitPython keeps its NVM in the sector before its drive. */
  constructor(pico, driveAt, size) {
    Object.assign(this, { bytes: pico.mcu.flash, clock: pico.clock, size, driveAt, nvmAt: driveAt - SECTOR });
    pico.joinFlash(this);
  }

  load(uf2, drive, nvm) {
    for (let block = 0; block < uf2.length; block += 512) {
      const address = uf2.readUInt32LE(block + 12) & 0xffffff;
      const size = uf2.readUInt32LE(block + 16);
      this.bytes.set(uf2.subarray(block + 32, block + 32 + size), address);
    }
    this.bytes.set(drive, this.driveAt);
    this.bytes.set(nvm, this.nvmAt);
  }

  nvm() {
    return [...this.bytes.subarray(this.nvmAt, this.nvmAt + SECTOR)];
  }

  select(isSelected) {
    if (!isSelected && this.#command) this.#execute(this.#command);
    this.#command = isSelected ? (this.#command ?? []) : null;
  }

  exchange(byte) {
    if (!this.#command) return QUAD_ENABLED; // the boot stage, asking for the status
    const count = this.#command.push(byte);
    const [opcode] = this.#command;
    if (opcode === READ_ID) return [0, 0xef, 0x40, Math.log2(this.size)][count - 1] ?? 0;
    if (opcode === READ_SERIAL) return count;
    return opcode === READ_STATUS_2 ? QUAD_ENABLED : 0;
  }

  #execute([opcode, high, middle, low, ...data]) {
    const address = (high << 16) | (middle << 8) | low;
    const eraseSize = ERASE_SIZES[opcode];
    if (opcode === WRITE_ENABLE) {
      this.#writable = true;
    } else if (this.#writable && (eraseSize || opcode === PROGRAM)) {
      this.#writable = false;
      if (eraseSize) {
        const start = address - (address % eraseSize);
        this.bytes.fill(0xff, start, start + eraseSize);
        if (start === this.nvmAt) this.nvmErases++;
      } else {
        // Programming only clears bits, and wraps within its page.
        data.forEach((byte, at) => (this.bytes[(address & ~0xff) | ((low + at) & 0xff)] &= byte));
      }
      this.clock.tick(eraseSize ? ERASE_NS : PROGRAM_NS);
    }
  }
}
