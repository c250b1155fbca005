import assert from 'node:assert/strict';
import test from 'node:test';
import { headless, serve, until, visit } from './support.js';

const game = `${(await serve()).url}reactor-panic/`;
const bayOf = (facts, core) => facts.bays.find((bay) => bay.kind === core.kind);

async function drag(tab) {
  const facts = await tab.facts((facts) => facts.cores.length);
  const [from, to] = [facts.cores[0], bayOf(facts, facts.cores[0])].map(tab.pixel);
  await tab.page.mouse.move(from.x, from.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(to.x, to.y);
  await tab.page.mouse.up();
  return (await tab.ticks(4)).facts;
}

test('a player sorts by mouse and by two fingers, melts down, retries, and keeps the best score', async (t) => {
  const tab = await visit(t, `${game}?seed=2`, { hasTouch: true, paced: true });
  await tab.state('menu');
  assert.equal(await tab.page.evaluate(() => performance.getEntriesByName('playable').length), 1);
  assert.equal(await tab.loudest(), 0);
  await tab.click('Play');
  await until(tab.loudest, (peak) => peak > 0.02);
  assert.equal((await drag(tab)).sorted, 1);

  // Left to heat up, the tube bends further. The fingers take the cores that are farthest from its middle.
  const facts = await tab.facts((facts) => facts.instability > 0.6 && facts.cores.length >= 2);
  const off = ({ x, y }) => Math.hypot(x - 0.5, y - 0.5);
  const cores = facts.cores.slice(-4).sort((a, b) => off(b) - off(a)).slice(0, 2);
  await tab.touch('touchStart', ...cores);
  assert.equal((await tab.ticks(2)).facts.held, 2);
  // The first goes to the part of its bay that is farthest into the corner.
  const outward = ({ x, y }) => ({ x: x + Math.sign(x - 0.5) * 0.045, y: y + Math.sign(y - 0.5) * 0.08 });
  await tab.touch('touchMove', outward(bayOf(facts, cores[0])), bayOf(facts, cores[1]));
  await tab.touch('touchEnd');
  assert.equal((await tab.ticks(4)).facts.sorted, 3);

  await tab.item('Again');
  const { outcome, state, facts: { score } } = await tab.report();
  assert.deepEqual([state, outcome, score >= 150], ['over', 'meltdown', true]);
  await tab.tap('Again');
  await tab.facts((facts) => facts.score === 0 && facts.best === score);

  await tab.page.reload();
  await tab.until((report) => report.menu?.text.includes(`Best ${score}`));
});

test('keys alone start a run, and carry a core', async (t) => {
  const tab = await visit(t, `${game}?seed=2`, { paced: true });
  await tab.item('Play');
  await tab.page.keyboard.press('Enter');
  await tab.facts((facts) => facts.shift === 1 && facts.cores.length);
  await tab.page.keyboard.down('ArrowRight');
  await tab.page.keyboard.down('ArrowUp');
  await tab.ticks(10);
  await tab.page.keyboard.up('ArrowUp');
  await tab.ticks(8);
  await tab.page.keyboard.up('ArrowRight');
  await until(async () => {
    await tab.page.keyboard.press('Space');
    return (await tab.ticks(3)).facts.held;
  }, (held) => held === 1);
});

test('a bot ends with the same hash as on the desktop', async (t) => {
  const tab = await visit(t, `${game}?headless&autoplay=expert&seed=7`);
  const [web, desktop] = [await tab.state('over'), headless('reactor-panic', '--autoplay=expert', '--seed=7')];
  assert.deepEqual([web.outcome, web.tick, web.hash], ['meltdown', desktop.tick, desktop.hash]);
});

test('a bad option is named on the page, as text', async (t) => {
  const tab = await visit(t, `${game}?difficulty=<b>brutal`);
  await tab.state('failed');
  assert.equal(await tab.page.innerText('#message'), "?difficulty must be one of easy, normal, hard, not '<b>brutal'");
});

test('no sound is made before the first frame, or on the main thread', async (t) => {
  const tab = await visit(t, game, {
    before: () => {
      window.order = [];
      const note = (owner, method) => {
        const original = owner.prototype[method];
        owner.prototype[method] = function (...given) {
          window.order.push(typeof given[0] === 'string' ? given[0] : method);
          return original.apply(this, given);
        };
      };
      note(Worker, 'postMessage');
      note(WebGL2RenderingContext, 'drawElements');
    },
  });
  const order = await until(() => tab.page.evaluate(() => window.order), (order) => order.includes('theme'));
  // Before it, the Workers get only their code and the first two sprites.
  assert.deepEqual(order.slice(0, order.indexOf('drawElements')), ['postMessage', 'postMessage', 'room-wide', 'logo']);
  assert.ok(order.slice(0, order.indexOf('theme')).includes('room-wide'));
});
