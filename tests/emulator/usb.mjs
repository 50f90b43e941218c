// A USB host that reads the board's serial console, a line at a time. Returns a way to type,
// which in turn returns all that the board has sent since the last typing, exactly as it came.
import { USBCDC } from 'rp2040js';

const TERMINAL_CODES = /\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r/g;

export function openSerial(pico, onLine) {
  const usb = pico.mcu.usbCtrl;
  const port = new USBCDC(usb);

  // A real host retries a request that the board was too busy for, as it is while it
  // reads a long settings.toml. This one cannot, so it waits until the CPU is idle.
  const send = usb.sendSetupPacket.bind(usb);
  usb.sendSetupPacket = (packet) => {
    pico.after(2.1e6, () => (pico.core.waiting ? send(packet) : usb.sendSetupPacket(packet)));
  };
  // A read is answered only when something is typed: empty packets would keep the CPU busy.
  const typed = [];
  const reads = new Map();
  const answer = usb.onEndpointRead;
  const answerReads = () => {
    for (const [endpoint, size] of typed.length ? [...reads] : []) {
      if (endpoint !== port.outEndpoint) continue;
      reads.delete(endpoint);
      typed.splice(0, size).forEach((byte) => port.sendSerialByte(byte));
      answer(endpoint, size);
    }
  };
  usb.onEndpointRead = (endpoint, size) => {
    reads.set(endpoint, size);
    if (typed.length) pico.after(0.1e6, answerReads);
  };

  const sent = [];
  let pending = '';
  port.onSerialData = (bytes) => {
    sent.push(...bytes);
    const lines = (pending + Buffer.from(bytes).toString('latin1')).split('\n');
    pending = lines.pop();
    lines.map((line) => line.replace(TERMINAL_CODES, '')).filter(Boolean).forEach(onLine);
  };

  return (text) => {
    Buffer.from(text).forEach((byte) => typed.push(byte));
    answerReads();
    return sent.splice(0);
  };
}
