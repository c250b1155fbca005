// A Worker: is sent the game's module, then the names of recipes to bake.
import { bake, initSync } from './game.js';

self.onmessage = (/** @type {MessageEvent<string | WebAssembly.Module>} */ { data }) => {
  if (typeof data === 'string') {
    const bytes = bake(data);
    self.postMessage({ name: data, bytes }, { transfer: [bytes.buffer] });
  } else {
    initSync({ module: data });
  }
};
