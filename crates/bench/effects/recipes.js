// The first nine effects in games/reactor-panic/src/audio/effects/cores.rs, number for number. The race refuses to
// run if one no longer sounds like its original.

/**
 * @typedef {object} Filter
 * @property {BiquadFilterType} type
 * @property {number} hz
 * @property {number} [q]
 * @property {[hz: number, seconds: number]} [to]
 *
 * @typedef {object} Layer
 * @property {OscillatorType | 'white' | 'pink'} source
 * @property {number} decay
 * @property {number} [hz]
 * @property {number[]} [ratios] Of a ring's resonances.
 * @property {[hz: number, seconds: number]} [to]
 * @property {[ratio: number, index: number]} [fm]
 * @property {number} [attack]
 * @property {number} [hold]
 * @property {number} [drive]
 * @property {Filter[]} [filters]
 * @property {number} [gain]
 * @property {number} [delay]
 * @property {number} [semitones]
 *
 * @typedef {object} Effect
 * @property {Layer[]} layers
 * @property {number} [drive]
 * @property {[gap: number, gain: number]} [echo]
 */

/** @type {(hz: number, decay: number) => Layer} */
const thump = (hz, decay) => ({ source: 'sine', hz, to: [0.3 * hz, 0.5 * decay], decay, drive: 2.5 });

/** @type {(hz: number, gain: number) => Layer} */
const tick = (hz, gain) => ({ source: 'white', filters: [{ type: 'bandpass', hz, q: 1.5 }], decay: 0.015, gain });

/** @type {(hz: number, to: number, seconds: number) => Filter} */
const air = (hz, to, seconds) => ({ type: 'bandpass', hz, to: [to, seconds], q: 1.4 });

/** @type {(hz: number) => Layer[]} */
const buzzes = (hz) => [0, 1].map((note) => ({
  source: 'sawtooth', hz, to: [0.88 * hz, 0.2], filters: [{ type: 'lowpass', hz: 1300, q: 1.6 }], hold: 0.1, decay: 0.12,
  semitones: -4 * note, delay: 0.17 * note,
}));

/** @type {Layer[]} The original scatters these at random. */
const debris = [3, -5, 6, -1, -7, 2].map((semitones, strike) => ({
  source: 'sine', hz: 900, ratios: [1, 1.59, 2.33, 2.92, 4.11], decay: 0.09,
  semitones, delay: 0.19 + strike / 12, gain: 0.056 * 0.8 ** strike,
}));

/** @type {Record<string, Effect>} */
export const EFFECTS = {
  spawn: {
    layers: [
      { source: 'pink', filters: [air(500, 1800, 0.16)], attack: 0.01, decay: 0.16, gain: 0.7 },
      { source: 'triangle', hz: 110, to: [220, 0.04], attack: 0.01, hold: 0.05, decay: 0.3, drive: 1.5 },
      { source: 'sine', hz: 440, fm: [1, 1.2], delay: 0.05, attack: 0.008, decay: 0.22, gain: 0.6 },
    ],
  },
  grab: {
    layers: [
      tick(2200, 0.7),
      { source: 'sine', hz: 300, to: [440, 0.015], fm: [2, 1.3], hold: 0.015, decay: 0.11 },
      { source: 'triangle', hz: 220, decay: 0.06, gain: 0.5 },
    ],
  },
  drop: { layers: [tick(900, 1), { source: 'triangle', hz: 340, to: [150, 0.07], decay: 0.15, drive: 1.5 }] },
  flick: {
    layers: [
      { source: 'pink', filters: [{ type: 'lowpass', hz: 5000 }, air(600, 4200, 0.2)], attack: 0.04, decay: 0.2, gain: 3 },
      { source: 'sine', hz: 350, to: [1300, 0.14], attack: 0.02, decay: 0.16, gain: 0.35 },
    ],
  },
  bounce: { layers: [{ source: 'sine', hz: 310, ratios: [1, 2.4, 3.9], to: [260, 0.05], decay: 0.08 }, tick(1400, 0.8)] },
  sort: {
    layers: [
      { ...thump(170, 0.1), gain: 0.6 },
      tick(3000, 0.7),
      {
        source: 'square', hz: 440, filters: [{ type: 'lowpass', hz: 2640, to: [880, 0.34] }],
        attack: 0.003, hold: 0.03, decay: 0.34, gain: 0.7,
      },
      { source: 'sine', hz: 880, fm: [3, 0.9], delay: 0.055, decay: 0.42, gain: 0.5 },
    ],
    echo: [0.117, 0.18],
  },
  wrong: { layers: [...buzzes(156), ...buzzes(165), thump(130, 0.2)], drive: 1.5 },
  fuse: { layers: [{ source: 'sine', hz: 1320, ratios: [1, 2], decay: 0.065 }, tick(3800, 0.9)] },
  blast: {
    layers: [
      thump(150, 0.5),
      { source: 'pink', filters: [{ type: 'lowpass', hz: 5000, to: [250, 0.6] }], decay: 0.95, drive: 2 },
      { source: 'sawtooth', hz: 700, to: [60, 0.2], filters: [{ type: 'lowpass', hz: 2000 }], decay: 0.25, gain: 0.4 },
      ...debris,
    ],
    drive: 1.5,
  },
};
