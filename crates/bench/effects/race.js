// In the page: bakes the effects both ways, checks that they sound alike, and times them in turns.
import { RATE, wire } from './graph.js';
import { EFFECTS } from './recipes.js';

const SAMPLES = 750_000;
const ROUNDS = 7;
/** Longer than a cycle of the lowest tone. */
const WINDOW = RATE / 40;

/** @typedef {{ name: string, length: number }} Take */

/** @param {Uint8Array} bytes What `Sound::bake` gives: five words, then a count of takes, each after its length. */
function takesOf({ buffer }) {
  const words = new DataView(buffer);
  let at = 24;
  return Array.from({ length: words.getUint32(20, true) }, () => {
    const take = new Int16Array(buffer, at + 4, words.getUint32(at, true));
    at += 4 + take.byteLength;
    return Float32Array.from(take);
  });
}

/** @param {Take[]} takes Rendered one after another, in one context. Building the graph is not timed. */
async function render(takes) {
  const context = new OfflineAudioContext(1, takes.reduce((sum, take) => sum + take.length, 0), RATE);
  let at = 0;
  for (const { name, length } of takes) {
    wire(context, EFFECTS[name], at / RATE);
    at += length;
  }
  const start = performance.now();
  const samples = (await context.startRendering()).getChannelData(0);
  return { samples, time: performance.now() - start };
}

/** @type {(values: Float32Array) => number} */
const size = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/** @type {(ours: Float32Array, theirs: Float32Array) => { shape: number, brightness: number }} Both are 1 for twins. */
function compare(ours, theirs) {
  const windows = { length: Math.ceil(ours.length / WINDOW) };
  const [a, b] = [ours, theirs].map((take) => ({
    levels: Float32Array.from(windows, (_, index) => size(take.subarray(index * WINDOW, (index + 1) * WINDOW))),
    brightness: size(take.subarray(1).map((sample, index) => sample - take[index])) / size(take),
  }));
  const shape = a.levels.reduce((sum, level, index) => sum + level * b.levels[index], 0) / size(a.levels) / size(b.levels);
  return { shape: Number(shape.toFixed(3)), brightness: Number((a.brightness / b.brightness).toFixed(2)) };
}

/**
 * The times are medians, in milliseconds.
 * @param {{ bake: (name: string) => Uint8Array }} game
 */
export async function race(game) {
  /** @type {Record<string, ReturnType<compare>>} */
  const likeness = {};
  for (const name in EFFECTS) {
    const [ours] = takesOf(game.bake(name));
    const { shape, brightness } = likeness[name] = compare(ours, (await render([{ name, length: ours.length }])).samples);
    if (!(shape > 0.96 && brightness > 0.8 && brightness < 1.25)) {
      throw new Error(`${name} does not sound like its original: ${JSON.stringify(likeness[name])}`);
    }
  }

  /** @type {[string[], Take[]]} */
  const [names, takes] = [[], []];
  let samples = 0;
  for (const all = Object.keys(EFFECTS); samples < SAMPLES;) {
    const name = all[names.length % all.length];
    names.push(name);
    for (const { length } of takesOf(game.bake(name))) {
      takes.push({ name, length });
      samples += length;
    }
  }

  const times = [0, 1, 2].map(() => new Float64Array(ROUNDS));
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    names.forEach((name) => game.bake(name));
    times[0][round] = performance.now() - start;
    for (const take of takes) times[1][round] += (await render([take])).time;
    times[2][round] = (await render(takes)).time;
  }
  const [wasm, apart, together] = times.map((rounds) => rounds.sort()[ROUNDS >> 1]);
  return { samples, likeness, wasm, apart, together };
}
