// Unpacks the game's wasm as it arrives, with the small module that the tool's `pack.rs` puts ahead of it.
import { CUT_SHORT, DOWNLOAD_FAILED, NOT_A_GAME, failWith } from './failure.js';

/** A file starts with this, and then the sizes of the unpacker, the packed game and the game. */
const MAGIC = 0x6c68696e;
const HEADER = 16;
const PAGE = 1 << 16;
/** How many instructions to unpack between two looks at the clock. */
const STEPS = 2000;
const SLICE_MS = 12;

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(packed: number, arrived: number, isWhole: boolean, wasm: number, size: number, steps: number) => number} advance
 */

/** Lets the page have its turn. A chain of timers would wait 4 ms at each. */
const breathe = () => new Promise((resume) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resume(port1.close());
  port2.postMessage(0);
});

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {(share: number) => void} progress
 */
export async function unpack(stream, progress) {
  const reader = stream.getReader();

  async function receive() {
    const { value } = await reader.read().catch(failWith(CUT_SHORT));
    if (!value) throw CUT_SHORT;
    return value;
  }

  let first = new Uint8Array();
  /** @param {number} count */
  async function take(count) {
    while (first.length < count) {
      const more = await receive();
      const joined = new Uint8Array(first.length + more.length);
      joined.set(first);
      joined.set(more, first.length);
      first = joined;
    }
    const taken = first.slice(0, count);
    first = first.subarray(count);
    return taken.buffer;
  }

  const [magic, unpackerSize, packedSize, size] = new Uint32Array(await take(HEADER));
  if (magic !== MAGIC) throw NOT_A_GAME;
  const { instance } = await WebAssembly.instantiate(await take(unpackerSize));
  const { memory, advance } = /** @type {Unpacker} */ (instance.exports);
  const packedAt = memory.grow(Math.ceil((packedSize + size) / PAGE)) * PAGE;
  const packed = new Uint8Array(memory.buffer, packedAt, packedSize);
  const wasm = new Uint8Array(memory.buffer, packedAt + packedSize, size);

  let [arrived, done, rested] = [0, 0, performance.now()];
  /** Unpacks all that it can, now that `bytes` have come. @param {Uint8Array} bytes */
  async function digest(bytes) {
    packed.set(bytes, arrived);
    arrived += bytes.length;
    for (let before = -1; done > before;) {
      before = done;
      done = advance(packedAt, arrived, arrived === packedSize, wasm.byteOffset, size, STEPS);
      if (performance.now() < rested + SLICE_MS) continue;
      progress(done / size);
      await breathe();
      rested = performance.now();
    }
  }

  await digest(first).catch(failWith(DOWNLOAD_FAILED));
  while (arrived < packedSize) await digest(await receive()).catch(failWith(DOWNLOAD_FAILED));
  return wasm.slice();
}
