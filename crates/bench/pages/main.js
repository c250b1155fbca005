// Prints how soon each game is playable, what a frame costs, and Erebus's memory. After `cargo xtask web`:
//
//     node crates/bench/pages/main.js [BASELINE]
//
// BASELINE is the folder of another WebGL2 page that calls `performance.mark('playable')`. Times are then also given as
// ratios to its own, taken in the same round.
import { launch } from '../browser.js';
import { median, memoryAfterRun, play } from './visit.js';

const ROUNDS = 5;
const EREBUS = 'dist/erebus-protocol?seed=1&';
const PAGES = {
  'Reactor Panic, `crisis`': 'dist/reactor-panic?scene=crisis&autoplay=expert&seed=1&quality=medium',
  'Erebus, the title': `${EREBUS}quality=medium`,
  'Erebus, a bot from the start': `${EREBUS}autoplay=seal&quality=medium`,
  'Erebus, hydroponics': `${EREBUS}scene=room-hydroponics&quality=medium`,
  'Erebus at `low`, hydroponics': `${EREBUS}scene=room-hydroponics&quality=low`,
};

const [baseline] = process.argv.slice(2);
const pages = Object.entries({ ...(baseline && { 'The baseline': baseline }), ...PAGES });
const browser = await launch();
try {
  // A player's browser has its GPU process running already.
  await play(browser, PAGES['Reactor Panic, `crisis`']);
  /** @type {Awaited<ReturnType<typeof play>>[][]} */
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = [];
    for (const [, address] of pages) round.push(await play(browser, address));
    rounds.push(round);
  }
  console.log(`\nChromium ${browser.version()}, the median of ${ROUNDS} rounds\n`);
  console.log('| Page | Playable after | A frame | Draw calls, at most | Longest task |\n| --- | --- | --- | --- | --- |');
  pages.forEach(([name], row) => {
    const typical = (/** @type {keyof (typeof rounds)[0][0]} */ figure) => Math.round(median(rounds.map((round) => round[row][figure])));
    const [playable, frame] = /** @type {const} */ (['playable', 'frame']).map((figure) => {
      const ratio = median(rounds.map((round) => round[row][figure] / round[0][figure]));
      return `${typical(figure)} ms${baseline && row ? ` (${ratio.toFixed(2)}×)` : ''}`;
    });
    console.log(`| ${name} | ${playable} | ${frame} | ${typical('draws')} | ${typical('task')} ms |`);
  });
  const bytes = await memoryAfterRun(browser, `${EREBUS}autoplay=seal&quality=medium`);
  const [all, clips, page, ...workers] = [bytes.reduce((sum, part) => sum + part), ...bytes].map((part) => Math.round(part / 1e6));
  console.log(`\nWasm memory after a whole run of Erebus: ${all} MB. The page has ${page}, its Workers ${workers.join(' and ')}, and the mixer's clips ${clips}.`);
} finally {
  await browser.close();
}
