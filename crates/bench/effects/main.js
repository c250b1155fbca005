// Times 750,000 samples of effects in Chromium: Reactor Panic's own wasm beside OfflineAudioContext. It prints a row
// for the table of ratios, and fails if the wasm is the slower. After `cargo xtask web`:
//
//     node crates/bench/effects/main.js
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../browser.js';

const ROOT = join(import.meta.dirname, '../../..');
const GAME = 'dist/reactor-panic';

const built = existsSync(join(ROOT, GAME)) ? readdirSync(join(ROOT, GAME)) : [];
const code = built.find((name) => existsSync(join(ROOT, GAME, name, 'game.js')));
if (!code) throw new Error(`${GAME} holds no build: run \`cargo xtask web\` first`);

const browser = await launch();
try {
  const page = await browser.newPage();
  // Every request is answered from the repository, so there is no server.
  await page.route('**', (route) => route.fulfill({ path: join(ROOT, new URL(route.request().url()).pathname) }));
  // The game's own page loads its wasm. It never gets a frame, so it neither draws nor bakes.
  await page.addInitScript(() => { window.requestAnimationFrame = () => (console.log('loaded'), 0); });
  const loaded = page.waitForEvent('console', { predicate: (message) => message.text() === 'loaded', timeout: 120_000 });
  await Promise.all([loaded, page.goto(`http://localhost/${GAME}/index.html`)]);
  /** @type {Awaited<ReturnType<import('./race.js').race>>} */
  const { samples, likeness, wasm, apart, together } = await page.evaluate(
    async ([race, game]) => (await import(race)).race(await import(game)),
    ['/crates/bench/effects/race.js', `/${GAME}/${code}/game.js`],
  );
  console.table(likeness);
  console.log(`Chromium ${browser.version()}, ${samples} samples: wasm ${wasm.toFixed(1)} ms`);
  console.log(`OfflineAudioContext: ${apart.toFixed(1)} ms with one for each take, ${together.toFixed(1)} ms with one for all`);
  const peer = Math.min(apart, together);
  const must = peer >= wasm ? 'at least 1' : 'at least 1: MISSED';
  console.log('\n| Figure | Ratio | Must be | From |\n| --- | --- | --- | --- |');
  console.log(`| Effects, speed against \`OfflineAudioContext\` | ${(peer / wasm).toPrecision(3)} | ${must} | ${peer.toFixed(1)} / ${wasm.toFixed(1)} ms |`);
  process.exitCode = peer >= wasm ? 0 : 1;
} finally {
  await browser.close();
}
