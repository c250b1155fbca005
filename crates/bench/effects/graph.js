// An effect as Web Audio nodes. Every doubt goes the browser's way: its noise and curves are made before the clock
// starts, most of its sweeps move once in 128 samples, and it does not trim, level or round the result as a bake does.

/** @import { Effect, Layer } from './recipes.js' */

export const RATE = 48_000;
/** About the peak of a sum of layers, which a bake scales to 1 before it saturates. */
const HEADROOM = 2.5;

/** @type {(length: number, at: (share: number) => number) => Float32Array<ArrayBuffer>} */
const curve = (length, at) => Float32Array.from({ length }, (_, index) => at(index / (length - 1)));

/** @param {(white: number) => number} colour */
function noise(colour) {
  const buffer = new AudioBuffer({ length: 2 * RATE, sampleRate: RATE });
  buffer.copyToChannel(curve(buffer.length, () => colour(2 * Math.random() - 1)), 0);
  return buffer;
}

let poles = [0, 0, 0];
const WHITE = noise((white) => white);
const PINK = noise((white) => {
  poles = [0.997 * poles[0] + 0.03 * white, 0.96 * poles[1] + 0.1 * white, 0.6 * poles[2] + 0.33 * white];
  return poles[0] + poles[1] + poles[2] + 0.07 * white;
});
const DECAY = curve(32, (share) => (1 - share) ** 3);
/** By the amount of drive. */
const SATURATION = new Map([1.5, 2, 2.5].map((drive) => [drive, curve(1024, (share) => {
  const driven = drive * (2 * share - 1);
  return driven / Math.hypot(1, driven) * Math.hypot(1, drive) / drive;
})]));

/** @type {(param: AudioParam, from: number, to: [number, number] | undefined, scale: number, start: number) => void} */
function sweep(param, from, to, scale, start) {
  param.automationRate = 'k-rate';
  param.value = from * scale;
  if (to) param.setValueAtTime(from * scale, start).exponentialRampToValueAtTime(to[0] * scale, start + to[1]);
}

/** @type {(context: BaseAudioContext, layer: Layer, at: number) => AudioNode} */
function strike(context, layer, at) {
  const { source, decay, hz = 1, ratios = [1], attack = 0.001, hold = 0, gain = 1, delay = 0, semitones = 0 } = layer;
  const [start, pitch] = [at + delay, 2 ** (semitones / 12)];
  const end = start + attack + hold + decay;
  const envelope = () => {
    const node = new GainNode(context, { gain: 0 });
    node.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + attack);
    node.gain.setValueCurveAtTime(DECAY, start + attack + hold, decay);
    return node;
  };
  /** @type {(type: OscillatorType, ratio: number, late?: number) => OscillatorNode} */
  const oscillator = (type, ratio, late = 0) => {
    const node = new OscillatorNode(context, { type });
    sweep(node.frequency, hz, layer.to, pitch * ratio, start);
    if (layer.fm) node.frequency.automationRate = 'a-rate';
    node.start(start + late);
    node.stop(end);
    return node;
  };
  /** @type {AudioNode} */
  let last = envelope();
  if (source === 'white' || source === 'pink') {
    const node = new AudioBufferSourceNode(context, { buffer: source === 'white' ? WHITE : PINK });
    node.connect(last);
    node.start(start, Math.random(), end - start);
  } else {
    for (const [index, ratio] of ratios.entries()) {
      // A quarter of the modulator's cycle late, its change of frequency is the original's change of phase.
      const tone = oscillator(source, ratio, layer.fm ? 0.25 / (hz * layer.fm[0]) : 0);
      if (layer.fm) {
        const swing = new GainNode(context, { gain: layer.fm[0] * layer.fm[1] * (layer.to?.[0] ?? hz) });
        oscillator('sine', layer.fm[0]).connect(envelope()).connect(swing).connect(tone.frequency);
      }
      if (index === 0) {
        tone.connect(last);
      } else {
        const damper = new GainNode(context, { gain: 1 / (1 + 0.6 * index) });
        damper.gain.setTargetAtTime(0, start, decay / (2 * index * Math.LN2));
        tone.connect(damper).connect(last);
      }
    }
  }
  if (layer.drive) last = last.connect(new WaveShaperNode(context, { curve: SATURATION.get(layer.drive) }));
  for (const { type, hz, q = 0.707, to } of layer.filters ?? []) {
    // Web Audio takes a low pass's resonance in decibels.
    const filter = new BiquadFilterNode(context, { type, Q: type === 'lowpass' ? 20 * Math.log10(q) : q });
    sweep(filter.frequency, hz, to, pitch, start);
    last = last.connect(filter);
  }
  return gain === 1 ? last : last.connect(new GainNode(context, { gain }));
}

/** @type {(context: BaseAudioContext, effect: Effect, at: number) => void} Makes it sound `at` so many seconds. */
export function wire(context, { layers, drive, echo }, at) {
  /** @type {AudioNode} */
  let sum = context.destination;
  if (echo) {
    sum = new GainNode(context);
    const line = new DelayNode(context, { delayTime: echo[0], maxDelayTime: echo[0] });
    const dull = new IIRFilterNode(context, { feedforward: [0.55 * echo[1]], feedback: [1, -0.45] });
    sum.connect(line).connect(dull).connect(sum).connect(context.destination);
  }
  if (drive) {
    const input = new GainNode(context, { gain: 1 / HEADROOM });
    input.connect(new WaveShaperNode(context, { curve: SATURATION.get(drive) })).connect(sum);
    sum = input;
  }
  for (const layer of layers) strike(context, layer, at).connect(sum);
}
