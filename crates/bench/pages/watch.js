// What runs inside a page that is being measured.

/**
 * @typedef {object} Log
 * @property {boolean} timing Whether frames are waited for and noted.
 * @property {{ ms: number, draws: number }[]} frames
 * @property {number[]} tasks Long tasks, less their time inside WebGL, where a software driver blocks.
 * @typedef {Window & { log: Log, clipBytes: number, step: () => void, nihilo: { report: () => { state: string, outcome: string } } }} Watched
 */

/** Fills `window.log`. */
export function watchFrames() {
  /** @type {Log} */
  const log = { timing: false, frames: [], tasks: [] };
  Object.assign(window, { log });
  /** @type {{ from: number, to: number }[]} */
  const stalls = [];
  /** @type {WebGL2RenderingContext[]} The context of each draw call in this frame. */
  const draws = [];
  for (const owner of [WebGL2RenderingContext.prototype, HTMLCanvasElement.prototype]) {
    for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof method !== 'function' || name === 'constructor') continue;
      const isDraw = /^draw(Arrays|Elements)/.test(name);
      /** @this {WebGL2RenderingContext} @param {unknown[]} given */
      const timed = function (...given) {
        const [from, answer, to] = [performance.now(), method.apply(this, given), performance.now()];
        if (to - from >= 1) stalls.push({ from, to });
        if (isDraw) draws.push(this);
        return answer;
      };
      Object.assign(owner, { [name]: timed });
    }
  }

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => request((now) => {
    const from = performance.now();
    draws.length = 0;
    frame(now);
    const [gl] = draws;
    if (!log.timing || !gl) return;
    // A pixel can be read only once the frame is finished.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    log.frames.push({ ms: performance.now() - from, draws: draws.length });
  });

  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries()) {
      const overlaps = stalls.map(({ from, to }) => Math.min(to, startTime + duration) - Math.max(from, startTime));
      log.tasks.push(overlaps.reduce((left, overlap) => left - Math.max(overlap, 0), duration));
    }
  }).observe({ type: 'longtask', buffered: true });
}

/**
 * Makes frames come only from `window.step`, a quarter of a second apart, and leaves out their pixels. `window.clipBytes`
 * counts the sound sent to the mixer, whose memory cannot be read from outside.
 */
export function hurry() {
  /** @type {FrameRequestCallback | undefined} */
  let next;
  let now = 0;
  window.requestAnimationFrame = (frame) => ((next = frame), 0);
  Object.assign(window, { step: () => next?.((now += 250)) });
  Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElementsInstanced() {} });
  const { postMessage } = MessagePort.prototype;
  let clipBytes = 0;
  /** @this {MessagePort} @param {Uint8Array} command */
  const counted = function (command) {
    // Any other command is a few bytes.
    if (command.length > 256) Object.assign(window, { clipBytes: (clipBytes += command.length) });
    postMessage.call(this, command);
  };
  Object.assign(MessagePort.prototype, { postMessage: counted });
}

/** The bytes of the wasm memory of this page or Worker. @param {string} script The address of the game's glue. */
export async function wasmBytes(script) {
  const { memory } = await (await import(script)).default();
  return /** @type {WebAssembly.Memory} */ (memory).buffer.byteLength;
}
