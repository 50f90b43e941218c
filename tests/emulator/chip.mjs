// What the two emulated chips share: time, and the wires on their pins.
import { GPIOPinState } from 'rp2040js';

/** A kind of chip adds `boot`, `joinFlash` and `step`. */
export class Chip {
  fault = null;
  #running = false;
  #grounded = new Set();
  #supplied = new Set();
  #pulledUp = new Set();

  constructor(mcu, core) {
    Object.assign(this, { mcu, core, clock: mcu.clock });
  }

  run(ns, counter) {
    const timeUp = this.after(ns, () => this.stop());
    this.#running = true;
    while (this.#running) this.step(counter);
    timeUp.cancel();
  }

  stop() {
    this.#running = false;
  }

  after(ns, action) {
    const alarm = this.clock.createAlarm(action);
    alarm.schedule(ns);
    return alarm;
  }

  onEdge(pin, action) {
    this.mcu.gpio[pin].addListener((now, before) => {
      const high = this.#drivesHigh(pin, now);
      if (high !== this.#drivesHigh(pin, before)) action(high);
    });
  }

  /** Make a pin read what is on its wire; in the emulators, inputs ignore their pulls. */
  wire(pin, { pullUp = false } = {}) {
    if (pullUp) this.#pulledUp.add(pin);
    this.mcu.gpio[pin].addListener(() => this.#settle(pin));
    this.#settle(pin);
  }

  ground(pin, grounded) {
    this.#grounded[grounded ? 'add' : 'delete'](pin);
    this.#settle(pin);
  }

  /** Join a pin to 3.3 V, or let it go. */
  supply(pin, supplied) {
    this.#supplied[supplied ? 'add' : 'delete'](pin);
    this.#settle(pin);
  }

  isHigh(pin) {
    if (this.#supplied.has(pin)) return true;
    return !this.#grounded.has(pin) && this.#drivesHigh(pin, this.mcu.gpio[pin].value);
  }

  #drivesHigh(pin, state) {
    if (state === GPIOPinState.Low) return false;
    return state === GPIOPinState.High || state === GPIOPinState.InputPullUp || this.#pulledUp.has(pin);
  }

  #settle(pin) {
    this.mcu.gpio[pin].setInputValue(this.isHigh(pin));
  }

  fail(why) {
    this.fault = why;
    this.stop();
  }
}
