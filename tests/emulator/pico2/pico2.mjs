// An RP2350 from rp2350js, with the gaps filled that stop CircuitPython. Its CPU model is young,
// so suspect it first when a test fails only here, and take no timings from it.
import { RP2350 } from 'rp2350js';
import { Chip } from '../chip.mjs';

const HZ = 150e6;
const [IO_QSPI, QMI] = [0x40030, 0x400d0];

export class Pico extends Chip {
  constructor() {
    const mcu = new RP2350({ coreArch: 'arm' });
    super(mcu, mcu.core[0]);
    this.registers = this.core.regs.r;
    this.interrupts = this.core.ppb();
    mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
    mcu.clkSys = mcu.clkPeri = HZ;
    mcu.watchdog.onWatchdogTrigger = () => this.fail('the chip reset itself');
    mcu.peripherals[IO_QSPI].readUint32 = () => 0; // the boot ROM takes all ones for an abort
    movePwmRegisters(mcu.pwm);
    replaceGpioCoprocessor(mcu, this.core);
  }

  boot({ uf2 }) {
    this.mcu.loadFirmware(uf2);
  }

  step(counter) {
    const { core, clock, interrupts } = this;
    // A real core wakes for a pending interrupt, even while interrupts are masked.
    if (core.waiting && interrupts.nvicPending[0] & interrupts.nvicEnabled[0]) core.waiting = false;
    if (core.waiting) return clock.tick(clock.nanosToNextAlarm);
    const from = this.registers[15];
    clock.tick((core.executeInstruction() * 1e9) / HZ);
    counter.see(from);
  }

  /** Through the QMI's direct mode, in which rp2350js never answers. */
  joinFlash(flash) {
    const [CONTROL, SEND, RECEIVE] = [0, 4, 8];
    const [ENABLED, SELECTED, SEND_EMPTY, RECEIVE_EMPTY, WRITABLE] = [1, 4, 0x800, 0x10000, 0xffc000cd];
    const [TWO_BYTES, NO_REPLY] = [0x40000, 0x100000];
    const qmi = this.mcu.peripherals[QMI];
    const replies = [];
    let control = 0;
    qmi.readUint32 = (register) => {
      if (register === CONTROL) return control | SEND_EMPTY | (replies.length ? 0 : RECEIVE_EMPTY);
      return register === RECEIVE ? (replies.shift() ?? 0) : 0;
    };
    qmi.writeUint32 = (register, value) => {
      if (register === CONTROL) {
        if (control & (ENABLED | SELECTED) && !(value & SELECTED)) flash.select(false);
        control = value & WRITABLE;
      } else if (register === SEND) {
        flash.select(true); // the boot ROM queues a command before it selects the chip
        const reply = flash.exchange(value & 0xff);
        if (value & TWO_BYTES) flash.exchange((value >> 8) & 0xff);
        if (!(value & NO_REPLY)) replies.push(reply);
      }
    };
  }
}

/** rp2350js has the RP2040's eight slices. Four more push the shared registers up by 0x50. */
function movePwmRegisters(pwm) {
  const [SHARED_ON_RP2040, SHARED, NOWHERE] = [0xa0, 0xf0, 0xfff];
  const moved = (at) => (at < SHARED_ON_RP2040 ? at : at >= SHARED ? at - SHARED + SHARED_ON_RP2040 : NOWHERE);
  const [read, write] = [pwm.readUint32.bind(pwm), pwm.writeUint32.bind(pwm)];
  pwm.readUint32 = (at) => read(moved(at));
  pwm.writeUint32 = (at, value) => write(moved(at), value);
}

/** rp2350js decodes its instructions wrongly. So it is kept off, and each one's fault does its work. */
function replaceGpioCoprocessor(mcu, core) {
  let access = 0;
  Object.defineProperty(core.ppb(), 'cpacr', { get: () => access & ~3, set: (value) => (access = value) });
  const deliverFault = core.deliverFault.bind(core);
  core.deliverFault = (fault) => {
    const [first, second] = [0, 2].map((at) => mcu.readUint16(core.currentInstrAddr + at));
    const isForCoprocessor0 = (first & 0xfc00) === 0xec00 && !(second & 0xf00);
    if (isForCoprocessor0) runGpioInstruction(mcu.sio, core.regs.r, first, second);
    else deliverFault(fault);
  };
}

function runGpioInstruction(sio, registers, first, second) {
  const [PUT, FLIP, SET, CLEAR] = [0, 24, 8, 16]; // how far each is from its SIO register
  const [reads, hasTwoRegisters] = [first & 0x10, !(first & 0x200)];
  const [one, two] = [second >> 12, first & 15];
  const operation = hasTwoRegisters ? (second >> 4) & 15 : (first >> 5) & 7;
  const [outputs, enables, inputs] = [0x10, 0x30, 0x04];
  const base = [outputs, enables, inputs][(second >> 2) & 3];
  const isHighBank = second & 1; // pins from 32 up, which a Pico 2 does not have
  const write = (how, bits) => sio.writeUint32(base + how, bits, 0);
  const how = [PUT, FLIP, SET, CLEAR][operation & 3];

  if (reads) {
    registers[one] = sio.readUint32(base + 4 * isHighBank, 0);
    if (hasTwoRegisters) registers[two] = sio.readUint32(base + 4, 0);
  } else if (operation < 4) {
    if (!isHighBank) write(how, registers[one]); // a mask of pins
  } else if (operation === 4) {
    write(registers[two] & 1 ? SET : CLEAR, 1 << registers[one]); // one pin, to a value
  } else if (operation < 8) {
    if (!hasTwoRegisters || registers[two] & 1) write(how, 1 << registers[one]); // one pin, if told to
  } else if (registers[two] === 0) {
    write(how, registers[one]); // a mask, in the bank that the second register names
  }
}
