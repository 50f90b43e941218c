// A fast lane for the RP2040's CPU. rp2040js tries some eighty patterns in turn for each instruction,
// which was most of a test's time. This runs the common instructions that touch only RAM, flash
// and the SIO, with the same results and cycle counts, and leaves any other to rp2040js.
// test_harness.py checks that the two agree. The encodings are the ARMv6-M manual's.

const [FLASH, RAM, SIO] = [0x10000000, 0x20000000, 0xd0000000 | 0];
const DIVIDER = 0x60; // where it starts in the SIO, after the pins' registers
const [SP, LR, PC] = [13, 14, 15];
// What is left to do once an instruction is decoded. The transfers are in the order of their encoding.
const [STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB, LDRSH, ADD, SUBTRACT, DONE] = Array(11).keys();

/** Returns sprint(budget, stopAt), which runs until `budget` cycles have passed or the PC is
 * `stopAt`. That returns the cycles that it used: 0 if the next instruction is not for it. */
export function sprinter(mcu) {
  const { core } = mcu;
  const r = new Int32Array(core.registers.buffer);
  const [ram8, ram16, ram32] = [Uint8Array, Uint16Array, Int32Array].map((Kind) => new Kind(mcu.sram.buffer));
  const [flash8, flash16, flash32] = [Uint8Array, Uint16Array, Int32Array].map((Kind) => new Kind(mcu.flash.buffer));
  const rom16 = new Uint16Array(mcu.bootrom.buffer);
  const [ramEnd, flashEnd] = [RAM + ram8.length, FLASH + flash8.length];
  const inRam = (at) => at >= RAM && at < ramEnd;
  const inFlash = (at) => at >= FLASH && at < flashEnd;
  const fetch = (at) => (at >= RAM ? ram16[(at - RAM) >> 1] : at >= FLASH ? flash16[(at - FLASH) >> 1] : rom16[at >> 1]);

  return (budget, stopAt) => {
    let pc = r[PC];
    let cycles = 0;
    // The flags: N is n < 0, Z is z === 0, and V is v < 0.
    let n = core.N ? -1 : 0;
    let z = core.Z ? 0 : 1;
    let c = core.C ? 1 : 0;
    let v = core.V ? -1 : 0;

    running: do {
      const op = fetch(pc);
      const low = op & 7; // the register fields
      const middle = (op >> 3) & 7;
      const high = (op >> 8) & 7;
      const imm5 = (op >> 6) & 31;
      let next = pc + 2;
      let a = 0;
      let b = 0;
      let target = low; // the register that a sum or a transfer is for, or -1
      let job = DONE;

      switch (op >> 11) {
        case 0: // LSLS
          a = r[middle];
          if (imm5) c = (a >>> (32 - imm5)) & 1;
          r[low] = n = z = a << imm5;
          break;
        case 1: // LSRS
        case 2: // ASRS
          if (!imm5) break running;
          a = r[middle];
          c = (a >> (imm5 - 1)) & 1;
          r[low] = n = z = op & 0x1000 ? a >> imm5 : (a >>> imm5) | 0;
          break;
        case 3: // ADDS and SUBS, of a register or a small number
          a = r[middle];
          b = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
          job = op & 0x200 ? SUBTRACT : ADD;
          break;
        case 4: // MOVS
          r[high] = n = z = op & 255;
          break;
        case 5: // CMP
        case 6: // ADDS
        case 7: // SUBS
          a = r[high];
          b = op & 255;
          target = op & 0x1000 ? high : -1;
          job = op & 0x800 ? SUBTRACT : ADD;
          break;
        case 8:
          if (op & 0x400) {
            // The instructions that can reach the high registers.
            const from = (op >> 3) & 15;
            const to = ((op >> 4) & 8) | low;
            if (from === PC) break running;
            b = r[from];
            if ((high & 3) === 3) {
              if (b < 0) break running; // a return from an interrupt
              if (op & 0x80) r[LR] = next | 1; // BLX, or else BX
              next = b & ~1;
              cycles++;
            } else if (to === PC) {
              if ((high & 3) !== 2) break running;
              next = b & ~1; // MOV
              cycles++;
            } else if ((high & 3) === 1) {
              a = r[to]; // CMP
              target = -1;
              job = SUBTRACT;
            } else {
              if (to === SP) break running;
              r[to] = high & 3 ? b : r[to] + b; // MOV, ADD
            }
            break;
          }
          a = r[low];
          b = r[middle];
          switch (imm5) {
            case 0: r[low] = n = z = a & b; break; // ANDS
            case 1: r[low] = n = z = a ^ b; break; // EORS
            case 2: // LSLS
            case 3: // LSRS
            case 4: // ASRS
              if (b < 1 || b > 31) break running;
              c = (a >> (imm5 === 2 ? 32 - b : b - 1)) & 1;
              r[low] = n = z = imm5 === 2 ? a << b : imm5 === 3 ? (a >>> b) | 0 : a >> b;
              break;
            case 8: n = z = a & b; break; // TST
            case 9: a = 0; job = SUBTRACT; break; // NEGS
            case 10: target = -1; job = SUBTRACT; break; // CMP
            case 12: r[low] = n = z = a | b; break; // ORRS
            case 13: r[low] = n = z = Math.imul(a, b); break; // MULS
            case 14: r[low] = n = z = a & ~b; break; // BICS
            case 15: r[low] = n = z = ~b; break; // MVNS
            default: break running;
          }
          break;
        case 9: // LDR, of a constant that follows the code
          a = ((pc + 4) & ~3) + (op & 255) * 4;
          target = high;
          job = LDR;
          break;
        case 10: // the eight transfers at the sum of two registers
        case 11:
          a = (r[middle] + r[imm5 & 7]) | 0;
          job = (op >> 9) & 7;
          break;
        case 12: a = (r[middle] + imm5 * 4) | 0; job = STR; break;
        case 13: a = (r[middle] + imm5 * 4) | 0; job = LDR; break;
        case 14: a = (r[middle] + imm5) | 0; job = STRB; break;
        case 15: a = (r[middle] + imm5) | 0; job = LDRB; break;
        case 16: a = (r[middle] + imm5 * 2) | 0; job = STRH; break;
        case 17: a = (r[middle] + imm5 * 2) | 0; job = LDRH; break;
        case 18: a = r[SP] + (op & 255) * 4; target = high; job = STR; break;
        case 19: a = r[SP] + (op & 255) * 4; target = high; job = LDR; break;
        case 21: r[high] = r[SP] + (op & 255) * 4; break; // ADD
        case 22:
          if (high === 0) r[SP] += (op & 127) * (op & 128 ? -4 : 4); // SUB, ADD
          else if (high === 2) {
            b = op & 64 ? 24 : 16; // SXTH, SXTB, UXTH, UXTB
            r[low] = op & 128 ? (r[middle] << b) >>> b : (r[middle] << b) >> b;
          } else if (high >> 1 === 2 && inRam(r[SP] - 36)) {
            a = (r[SP] - RAM) >> 2; // PUSH
            if (op & 256) ram32[--a] = r[LR];
            for (b = 7; b >= 0; b--) if (op & (1 << b)) (ram32[--a] = r[b]), cycles++;
            r[SP] = RAM + a * 4;
          } else break running;
          break;
        case 23: // POP
          if (high >> 1 !== 2 || core.IPSR || !inRam(r[SP])) break running;
          a = (r[SP] - RAM) >> 2;
          for (b = 0; b < 8; b++) if (op & (1 << b)) (r[b] = ram32[a++]), cycles++;
          if (op & 256) (next = ram32[a++] & ~1), (cycles += 2);
          r[SP] = RAM + a * 4;
          break;
        case 26: // B, if a condition holds. Each odd condition is the opposite of the one before.
        case 27: {
          let holds;
          switch ((op >> 9) & 7) {
            case 0: holds = z === 0; break;
            case 1: holds = c === 1; break;
            case 2: holds = n < 0; break;
            case 3: holds = v < 0; break;
            case 4: holds = c === 1 && z !== 0; break;
            case 5: holds = (n ^ v) >= 0; break;
            case 6: holds = (n ^ v) >= 0 && z !== 0; break;
            default: break running;
          }
          if (holds === !(op & 256)) (next += 2 + ((op << 24) >> 23)), cycles++;
          break;
        }
        case 28: // B
          next += 2 + ((op << 21) >> 20);
          cycles++;
          break;
        case 30: // BL, to within 4 MB
          b = fetch(next);
          if (b >> 11 !== 31) break running;
          r[LR] = (next + 2) | 1;
          next += 2 + (((op << 21) >> 9) | ((b & 0x7ff) << 1));
          cycles += 2;
          break;
        default:
          break running;
      }

      switch (job) {
        case DONE:
          break;
        case ADD:
          n = z = (a + b) | 0;
          c = ((a & b) | ((a | b) & ~n)) >>> 31;
          v = (a ^ n) & (b ^ n);
          r[target] = n;
          break;
        case SUBTRACT:
          n = z = (a - b) | 0;
          c = ((a & ~b) | ((a | ~b) & ~n)) >>> 31;
          v = (a ^ b) & (a ^ n);
          if (target >= 0) r[target] = n;
          break;
        default:
          if (inRam(a)) {
            a -= RAM;
            if (job === LDR) r[target] = ram32[a >> 2];
            else if (job === STR) ram32[a >> 2] = r[target];
            else if (job === LDRB) r[target] = ram8[a];
            else if (job === LDRH) r[target] = ram16[a >> 1];
            else if (job === STRB) ram8[a] = r[target];
            else if (job === STRH) ram16[a >> 1] = r[target];
            else r[target] = job === LDRSB ? (ram8[a] << 24) >> 24 : (ram16[a >> 1] << 16) >> 16;
          } else if (inFlash(a)) {
            a -= FLASH;
            if (job === LDR) r[target] = flash32[a >> 2];
            else if (job === LDRB) r[target] = flash8[a];
            else if (job === LDRH) r[target] = flash16[a >> 1];
            else break running;
          } else if ((a & ~0x7f) === SIO && (job === LDR || job === STR)) {
            a -= SIO;
            if (a < DIVIDER) {
              if (cycles) break running; // whatever watches the pins needs the clock to be up to date
              budget = 0;
            }
            if (job === LDR) r[target] = mcu.sio.readUint32(a);
            else mcu.sio.writeUint32(a, r[target] >>> 0);
            break; // the SIO takes no extra cycle
          } else break running;
          cycles++;
      }
      cycles++;
      pc = next;
    } while (cycles < budget && pc !== stopAt);

    r[PC] = pc;
    core.N = n < 0;
    core.Z = z === 0;
    core.C = c === 1;
    core.V = v < 0;
    core.cycles += cycles;
    return cycles;
  };
}
