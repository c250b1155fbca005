// An AudioWorklet: runs the game's wasm a second time, for its mixer alone.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(sampleRate: number) => number} mixer_new
 * @property {(mixer: number, length: number) => number} mixer_inbox
 * @property {(mixer: number) => void} mixer_apply
 * @property {(mixer: number, frames: number) => number} mixer_render
 */

registerProcessor('mixer', class extends AudioWorkletProcessor {
  /** @param {{ processorOptions: { wasm: BufferSource } }} options */
  constructor({ processorOptions }) {
    super();
    const module = new WebAssembly.Module(processorOptions.wasm);
    // The mixer calls none of the page's imports.
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const wanted of WebAssembly.Module.imports(module)) (imports[wanted.module] ??= {})[wanted.name] = () => {};
    this.wasm = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
    this.mixer = this.wasm.mixer_new(sampleRate);
    this.samples = new Float32Array(this.wasm.memory.buffer);
    this.port.onmessage = ({ data }) => {
      const inbox = this.wasm.mixer_inbox(this.mixer, data.length);
      new Uint8Array(this.wasm.memory.buffer).set(data, inbox);
      this.wasm.mixer_apply(this.mixer);
    };
  }

  /** @param {Float32Array[][]} _ @param {Float32Array[][]} outputs */
  process(_, outputs) {
    const [left, right] = outputs[0];
    const start = this.wasm.mixer_render(this.mixer, left.length) / 4;
    // Growing the memory empties every view of it.
    if (!this.samples.length) this.samples = new Float32Array(this.wasm.memory.buffer);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = this.samples[start + frame * 2];
      right[frame] = this.samples[start + frame * 2 + 1];
    }
    return true;
  }
});
