// Loads the game, and runs its frames.
import init, { Page, Preparation } from './game.js';
import { catchBack } from './back.js';
import { listen } from './devices.js';
import * as trouble from './failure.js';
import { openFonts } from './fonts.js';
import { openMirror } from './mirror.js';
import { openSpeaker, startSoundService } from './speaker.js';
import { openStore } from './storage.js';
import { linkedRun, openTransfer } from './transfer.js';
import { unpack } from './unpack.js';
import { downloadAgain, openWords, translated } from './words.js';

/** More pixels than this cost a phone its frame rate, and show nothing more. */
const MAX_PIXELS = 2560 * 1440;
const MAX_SIDE = 4096;
const SLICE_MS = 20;
/** As many as `bakers` in `src/web/mod.rs` says. */
const BAKERS = 2;
/** The share of the wait that the bar gives to the download. */
const DOWNLOAD = 0.6;
/** How many other recipes a room counts as. */
const ROOM_WEIGHT = 100;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (find('canvas'));
/** Only the page in a phone's app has this, from `phone/phone.js`. */
const { nihiloPhone: phone } = /** @type {{ nihiloPhone?: import('./game.js').Phone }} */ (window);

/** @type {Page | undefined} */
let page;
/** @type {string | undefined} */
let failure;
let silence = () => {};

let progress = 0;

/** Moves the bar on the card that stands until the game is playable. @param {number} share */
function advance(share) {
  progress = share;
  find('#card')?.style.setProperty('--done', `${Math.round(share * 25) * 4}%`);
}

/** @param {unknown} cause */
function fail(cause) {
  failure ??= trouble.explain(cause);
  find('#message').textContent = failure;
  Object.assign(find('#reload'), { hidden: false, textContent: translated('Reload the page', 'Reload') });
  find('#card')?.remove();
  find('#mirror').hidden = true;
  // The keys are the page's again.
  addEventListener('keydown', (event) => event.stopImmediatePropagation(), true);
  page = undefined;
  silence();
  document.exitPointerLock?.();
}

/** Calls into the game, unless it has failed. @param {(page: Page) => void} call */
function tell(call) {
  try {
    if (page) call(page);
  } catch (cause) {
    fail(cause);
  }
}

function report() {
  const idle = { state: failure ? 'failed' : 'loading', tick: 0, hash: null, outcome: null, facts: {}, error: failure };
  return JSON.parse(page?.report() ?? JSON.stringify(idle));
}

/** Starts the Workers. The first takes every room, so that only it need hold the level. */
function hireBakers() {
  const bakers = Array.from({ length: BAKERS }, () => {
    const baker = { worker: new Worker(new URL('baker.js', import.meta.url), { type: 'module' }), weights: /** @type {number[]} */ ([]) };
    baker.worker.onerror = ({ message }) => fail(message ? new Error(message) : trouble.NO_WORKERS);
    baker.worker.onmessage = ({ data }) => {
      baker.weights.shift();
      advance(progress + (1 - progress) / 10);
      tell((page) => page.baked(data.name, data.bytes));
    };
    return baker;
  });
  const load = (/** @type {{ weights: number[] }} */ { weights }) => weights.reduce((sum, weight) => sum + weight, 0);
  /** @param {string} name @param {boolean} isRoom */
  const order = (name, isRoom) => {
    const freest = bakers.reduce((best, other) => (load(other) <= load(best) ? other : best));
    const baker = isRoom ? bakers[0] : freest;
    baker.weights.push(isRoom ? ROOM_WEIGHT : 1);
    baker.worker.postMessage(name);
  };
  /** The first makes what the game prepares, such as a large level, while the page makes its own. @param {WebAssembly.Module} module */
  const teach = (module) => bakers.forEach(({ worker }, place) => worker.postMessage({ module, prepares: place === 0 }));
  return { order, teach };
}

/** Sizes the canvas, and describes it as `Page.frame` wants. */
function measure() {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!width || !height) return undefined;
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / width / height), MAX_SIDE / width, MAX_SIDE / height);
  const size = [width, height].map((side) => Math.max(1, Math.round(side * ratio)));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const { left, top, right, bottom } = find('#safe').getBoundingClientRect();
  return Float32Array.of(...size, ratio, left / width, top / height, right / width, bottom / height);
}

/** @param {() => void} pollPads */
function play(pollPads) {
  // The page's own script has made it.
  const gl = canvas.getContext('webgl2');
  if (!gl) throw trouble.NO_WEBGL;
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    tell((page) => page.graphics());
  });
  canvas.addEventListener('webglcontextrestored', () => tell((page) => page.graphics(gl)));
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const followMotion = () => tell((page) => page.reduceMotion(lessMotion.matches));
  lessMotion.addEventListener('change', followMotion);
  followMotion();
  tell((page) => page.graphics(gl));
  requestAnimationFrame(function frame(time) {
    const screen = measure();
    pollPads();
    if (screen) tell((page) => page.frame(screen, time / 1000));
    if (page) requestAnimationFrame(frame);
  });
}

/** Does all of a job, in tasks too short to stall the page. @param {{ step(): boolean }} job */
async function work(job) {
  for (let more = true; more;) {
    await new Promise((resume) => setTimeout(resume));
    const end = performance.now() + SLICE_MS;
    while (more && performance.now() < end) more = job.step();
  }
}

function fullScreen() {
  const toggle = async () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
  const advice = 'This page may not fill the screen. On a phone, add it to the home screen.';
  toggle().catch(() => tell((page) => page.notice(advice)));
}

function playable() {
  find('#card').remove();
  performance.mark('playable');
  // Any sooner, it would take time from the bakers.
  startSoundService();
  // An app holds its own files.
  if (phone) return;
  // Plain HTTP and some frames have no service workers, and the game then needs the network.
  (async () => {
    navigator.serviceWorker.oncontrollerchange = downloadAgain;
    await navigator.serviceWorker.register('offline.js');
  })().catch(() => {});
}

/** The game's wasm, and the module that it compiles to. */
async function download() {
  const response = await fetch(new URL('game.bin', import.meta.url)).catch(trouble.failWith(trouble.DOWNLOAD_FAILED));
  if (!response.ok || !response.body) throw trouble.refusal(response.status);
  try {
    const bytes = await unpack(response.body, (share) => advance(share * DOWNLOAD));
    return { bytes, module: await WebAssembly.compile(bytes) };
  } catch (cause) {
    throw cause instanceof WebAssembly.CompileError ? trouble.NO_SIMD : cause;
  }
}

async function start() {
  if (!window.WebAssembly) throw trouble.NO_WEBASSEMBLY;
  // They start while the game downloads.
  const bakers = hireBakers();
  const store = (phone?.openStore ?? openStore)();
  const { bytes, module } = await download();
  if (failure) return;
  bakers.teach(module);
  await init({ module_or_path: module });
  await work(new Preparation());
  if (failure) return;
  const speaker = openSpeaker(bytes, tell);
  const devices = listen(canvas, tell, speaker.wake);
  const words = openWords(tell);
  silence = speaker.close;
  /** @type {import('./game.js').Host} */
  const host = {
    sound: speaker.send,
    bake: bakers.order,
    words,
    capture: devices.capture,
    rumble: devices.rumble,
    fullScreen,
    playable,
    mirror: openMirror(tell),
    catchBack: catchBack(() => tell((page) => page.back())),
    ...openTransfer(tell),
    print: (text) => { find('#message').textContent = text; },
  };
  const options = new URLSearchParams(location.search);
  const run = linkedRun();
  if (run) options.set('watch', run);
  page = new Page(options, phone?.adapt?.(host, tell, translated) ?? host, await store, openFonts(words));
  if (page.windowed()) return play(devices.pollPads);
  await work(page);
  find('#message').textContent ||= page?.report() ?? '';
}

Object.assign(window, { nihilo: { report } });
start().catch(fail);
