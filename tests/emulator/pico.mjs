// An RP2040 from rp2040js, with the behaviour added that CircuitPython relies on.
import { BasePeripheral, ConsoleLogger, LogLevel, Simulator } from 'rp2040js';
import { Chip } from './chip.mjs';
import { sprinter } from './sprint.mjs';

const FLASH_START = 0x10000000;
const [SSI, RESETS, IO_QSPI, WATCHDOG] = [0x18000, 0x4000c, 0x40018, 0x40058];
const [ENABLE, TX_LEVEL, RX_LEVEL, STATUS, DATA] = [0x08, 0x20, 0x24, 0x28, 0x60];
const CHIP_SELECT_CONTROL = 0x0c;

export class Pico extends Chip {
  #cycleNs = 8;
  #sprint = () => 0;

  constructor() {
    const { rp2040 } = new Simulator();
    super(rp2040, rp2040.core);
    this.registers = rp2040.core.registers;
    rp2040.logger = new ConsoleLogger(LogLevel.Error, false);
    rp2040.onBreak = () => this.fail('the CPU hit a breakpoint');
    rp2040.peripherals[WATCHDOG].onWatchdogTrigger = () => this.fail('the chip reset itself');
    rp2040.addClockListener((hz) => (this.#cycleNs = 1e9 / hz));
    rp2040.pio.forEach((pio) => this.#clockPio(pio));
    // Without this, I2C stays enabled through a reset and then counts as in use.
    afterWrite(rp2040.peripherals[RESETS], 0, (bits) => {
      rp2040.i2c.filter((_, number) => bits & (8 << number)).forEach((bus) => (bus.enable = 0));
    });
  }

  boot({ bootrom, sprints }) {
    this.mcu.loadBootrom(Uint32Array.from(bootrom));
    const bootsel = this.mcu.qspi[1]; // CircuitPython 10 hangs if it reads as pressed
    bootsel.padValue |= 0x40;
    bootsel.setInputValue(true);
    this.core.PC = FLASH_START;
    if (sprints) this.#sprint = sprinter(this.mcu);
  }

  step(counter) {
    const { core, clock } = this;
    // A real core does not sleep with an interrupt pending; rp2040js's would, for good.
    if (core.waiting && core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
    if (core.waiting) return clock.tick(clock.nanosToNextAlarm);
    const from = core.registers[15];
    const budget = Math.min(clock.nanosToNextAlarm / this.#cycleNs, 1e6) | 0;
    const maySprint = budget > 1 && !core.interruptsUpdated && !counter.listening;
    const cycles = (maySprint && this.#sprint(budget, counter.address)) || core.executeInstruction();
    clock.tick(cycles * this.#cycleNs);
    counter.see(from);
  }

  joinFlash(flash) {
    const ssi = this.mcu.peripherals[SSI];
    const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)];
    let replies = [];
    ssi.readUint32 = (register) => {
      if (register === DATA) return replies.shift() ?? 0;
      if (register === RX_LEVEL) return replies.length;
      if (register === TX_LEVEL) return 0;
      if (register === STATUS) return 0b0110 | (replies.length ? 0b1000 : 0);
      return read(register);
    };
    ssi.writeUint32 = (register, value) => {
      if (register === ENABLE && !value) replies = [];
      if (register === DATA) replies.push(flash.exchange(value & 0xff));
      else write(register, value);
    };

    const pads = (this.mcu.peripherals[IO_QSPI] = new BasePeripheral(this.mcu, 'IO_QSPI'));
    const registers = new Map();
    pads.readUint32 = (register) => registers.get(register) ?? 0;
    pads.writeUint32 = (register, value) => {
      registers.set(register, value);
      if (register === CHIP_SELECT_CONTROL) flash.select(((value >> 8) & 3) === 2); // forced low
    };
  }

  /** rp2040js runs PIO from the host's timers. NeoPixels need it on the chip's clock. */
  #clockPio(pio) {
    const ticking = new Set();
    const tick = (machine) => {
      // The machine for a Pico W's radio waits for data all day. The next write will wake it.
      const isStarved = machine.waiting && machine.txFIFO.empty && !machine.rxFIFO.full;
      if (!machine.enabled || isStarved) return void ticking.delete(machine);
      const before = machine.cycles;
      machine.step();
      pio.checkChangedPins();
      const cycles = Math.max(machine.cycles - before, machine.waiting ? 7 : 1);
      const divider = (machine.clockDivInt || 65536) + machine.clockDivFrac / 256;
      this.after(cycles * divider * this.#cycleNs, () => tick(machine));
    };
    pio.run = () => {};
    afterWrite(pio, null, () => {
      pio.checkChangedPins();
      for (const machine of pio.machines.filter((each) => each.enabled && !ticking.has(each))) {
        ticking.add(machine);
        this.after(this.#cycleNs, () => tick(machine));
      }
    });
  }
}

/** Call `action` after each write to one of a peripheral's registers, or with null to any. */
function afterWrite(peripheral, register, action) {
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.writeUint32 = (offset, value) => {
    write(offset, value);
    if (register === null || offset === register) action(value);
  };
}
