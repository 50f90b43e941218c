// The Pico's 2 MB SPI flash chip. rp2040js can read flash, but not write it.
import { BasePeripheral } from 'rp2040js';

const NVM_AT = 0xff000;
const DRIVE_AT = 0x100000;
const SECTOR = 4096;
const ERASE_NS = 45e6; // assumed, as is the next: typical for a W25Q16
const PROGRAM_NS = 0.4e6;

const SSI = 0x18000;
const IO_QSPI = 0x40018;
const [ENABLE, TX_LEVEL, RX_LEVEL, STATUS, DATA] = [0x08, 0x20, 0x24, 0x28, 0x60];
const CHIP_SELECT_CONTROL = 0x0c;

const [PROGRAM, WRITE_ENABLE, READ_STATUS_2, READ_SERIAL, READ_ID] = [0x02, 0x06, 0x35, 0x4b, 0x9f];
const ERASE_SIZES = { 0x20: SECTOR, 0xd8: 16 * SECTOR };
const QUAD_ENABLED = 2;

export class Flash {
  nvmErases = 0;
  #command = null; // the bytes sent since chip select fell
  #replies = [];
  #writable = false;

  constructor(pico) {
    this.bytes = pico.mcu.flash;
    this.clock = pico.clock;
    this.#joinSsi(pico.mcu.peripherals[SSI]);
    this.#joinChipSelect(pico.mcu);
  }

  load(uf2, drive, nvm) {
    for (let block = 0; block < uf2.length; block += 512) {
      const address = uf2.readUInt32LE(block + 12) & 0xffffff;
      const size = uf2.readUInt32LE(block + 16);
      this.bytes.set(uf2.subarray(block + 32, block + 32 + size), address);
    }
    this.bytes.set(drive, DRIVE_AT);
    this.bytes.set(nvm, NVM_AT);
  }

  nvm() {
    return [...this.bytes.subarray(NVM_AT, NVM_AT + SECTOR)];
  }

  #joinSsi(ssi) {
    const read = ssi.readUint32.bind(ssi);
    const write = ssi.writeUint32.bind(ssi);
    ssi.readUint32 = (register) => {
      if (register === DATA) return this.#replies.shift() ?? 0;
      if (register === RX_LEVEL) return this.#replies.length;
      if (register === TX_LEVEL) return 0;
      if (register === STATUS) return 0b0110 | (this.#replies.length ? 0b1000 : 0);
      return read(register);
    };
    ssi.writeUint32 = (register, value) => {
      if (register === ENABLE && !value) this.#replies = [];
      if (register === DATA) this.#replies.push(this.#exchange(value & 0xff));
      else write(register, value);
    };
  }

  #joinChipSelect(mcu) {
    const pads = (mcu.peripherals[IO_QSPI] = new BasePeripheral(mcu, 'IO_QSPI'));
    const registers = new Map();
    pads.readUint32 = (register) => registers.get(register) ?? 0;
    pads.writeUint32 = (register, value) => {
      registers.set(register, value);
      if (register !== CHIP_SELECT_CONTROL) return;
      const forcedLow = ((value >> 8) & 3) === 2;
      if (!forcedLow && this.#command) this.#execute(this.#command);
      this.#command = forcedLow ? (this.#command ?? []) : null;
    };
  }

  #exchange(byte) {
    if (!this.#command) return QUAD_ENABLED; // the boot stage, asking for the status
    const count = this.#command.push(byte);
    const [opcode] = this.#command;
    if (opcode === READ_ID) return [0, 0xef, 0x40, 0x15][count - 1] ?? 0;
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
        if (start === NVM_AT) this.nvmErases++;
      } else {
        // Programming only clears bits, and wraps within its page.
        data.forEach((byte, at) => (this.bytes[(address & ~0xff) | ((low + at) & 0xff)] &= byte));
      }
      this.clock.tick(eraseSize ? ERASE_NS : PROGRAM_NS);
    }
  }
}
