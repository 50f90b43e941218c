// Adafruit's Stemma QT gamepad: a seesaw chip, as Adafruit's driver uses it.

const [GPIO, ADC] = [0x01, 0x09];
const [MAKE_INPUT, LEVELS, SET_HIGH, ENABLE_PULL] = [0x03, 0x04, 0x05, 0x0b];
const STICK_X = 0x15;
const READY_NS = 500e3;

export class Gamepad {
  address = 0x50;
  state = { down: 0, x: 512, y: 512, failures: 0 };
  #masks = {};
  #answer = [];
  #readyAt = 0;

  constructor(pico) {
    this.clock = pico.clock;
  }

  answers() {
    return this.state.failures-- <= 0;
  }

  write([module, register, ...data]) {
    const masks = this.#masks;
    if (data.length) masks[register] |= Buffer.from(data).readUInt32BE();
    const answer = Buffer.alloc(4);
    if (module === GPIO && register === LEVELS) {
      answer.writeInt32BE(masks[MAKE_INPUT] & masks[ENABLE_PULL] & masks[SET_HIGH] & ~this.state.down);
    }
    if (module === ADC) answer.writeUInt16BE(register === STICK_X ? this.state.x : this.state.y);
    this.#answer = [...answer];
    this.#readyAt = this.clock.nanos + READY_NS;
  }

  /** Asked too soon, it gives rubbish. */
  read() {
    return this.clock.nanos < this.#readyAt ? 0 : this.#answer.shift();
  }
}
