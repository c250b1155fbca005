// The 3D renderer on GPUs that lack something or are taken away, and what it links when.
import assert from 'node:assert/strict';
import test from 'node:test';
import { IN_FULL, LONG, blindfold, serve, until, visit } from './support.js';

const game = `${(await serve()).url}erebus-protocol/?seed=1`;
const SMALL = { viewport: { width: 160, height: 90 } };

/** Counts links, reports each call that GL refuses, and gives the page `picture()`. */
function watchGl() {
  const gl = WebGL2RenderingContext.prototype;
  const { linkProgram } = gl;
  window.links = 0;
  gl.linkProgram = function (program) {
    window.links += 1;
    linkProgram.call(this, program);
  };
  window.picture = () => {
    window.frame(0);
    const context = document.querySelector('canvas').getContext('webgl2');
    const error = context.getError();
    if (error && error !== gl.CONTEXT_LOST_WEBGL) console.error(`GL error ${error}`);
    const pixels = new Uint8Array(4 * 160 * 90);
    context.readPixels(0, 0, 160, 90, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return [...pixels.filter((_, place) => place % 4 === 1)];
  };
}

/** A script that hides the extensions whose names match. */
const without = (pattern) => `{
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions } = gl;
  gl.getExtension = function (name) { return ${pattern}.test(name) ? null : getExtension.call(this, name); };
  gl.getSupportedExtensions = function () { return getSupportedExtensions.call(this).filter((name) => !${pattern}.test(name)); };
}`;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const difference = (ours, theirs) => mean(ours.map((value, place) => Math.abs(value - theirs[place])));

async function loaded(t, query, ...before) {
  const tab = await visit(t, `${game}&${query}`, { ...SMALL, paced: true, before: [watchGl, ...before] });
  await until(tab.report, (report) => report.quality);
  await tab.page.evaluate(() => window.loaded());
  return Object.assign(tab, { picture: () => tab.page.evaluate(() => window.picture()) });
}

const LACKS = [
  ['float targets', /color_buffer/, 'medium', {}],
  ['anisotropic filtering or linking in the background', /anisotropic|parallel/, 'high', LONG],
  ['full float targets', /EXT_color_buffer_float/, 'high', LONG],
];
for (const [name, pattern, quality, options] of LACKS) {
  test(`without ${name}, asking for high gives a picture at ${quality}`, options, async (t) => {
    const tab = await loaded(t, 'scene=start&quality=high', without(pattern));
    assert.equal((await tab.report()).quality, quality);
    const brightness = mean(await tab.picture());
    assert.ok(brightness > 15 && brightness < 150, `${brightness}`);
  });
}

for (const quality of ['low', 'medium', 'high']) {
  test(`at ${quality} the picture returns after a lost context`, LONG, async (t) => {
    const tab = await loaded(t, `scene=paused&quality=${quality}`);
    await tab.page.evaluate(() => [1, 2, 3, 4].forEach(() => window.frame(250)));
    const before = await tab.picture();
    await tab.page.evaluate(() => new Promise((restored) => {
      const canvas = document.querySelector('canvas');
      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext(), 50, window.frame(0)));
      canvas.addEventListener('webglcontextrestored', restored);
      loser.loseContext();
    }));
    assert.ok(mean(before) > 5);
    await until(async () => difference(await tab.picture(), before), (gap) => gap < 0.5, 'the same picture');
  });
}

for (const quality of IN_FULL ? ['low', 'medium', 'high'] : ['medium']) {
  test(`at ${quality} the torch, a shot, SYNC and a wound link no shader`, async (t) => {
    const tab = await loaded(t, `scene=enemy-husk&quality=${quality}`, blindfold);
    const links = () => tab.page.evaluate(() => window.links);
    const play = (wanted) => until(() => tab.page.evaluate(() => window.frame(50)).then(tab.report), ({ facts }) => wanted(facts), wanted);
    const before = await links();
    await tab.page.keyboard.press('KeyF');
    await until(() => tab.page.mouse.click(80, 45).then(() => play(() => true)), ({ facts }) => facts.ammo < 10);
    await tab.page.keyboard.down('KeyQ');
    await play((facts) => facts.sync);
    await play((facts) => facts.health < 100);
    assert.ok(before > 10);
    assert.equal(await links(), before);
  });
}

test('auto climbs to high on a quick machine without stopping play, and starts there next time', LONG, async (t) => {
  const tab = await loaded(t, 'scene=room-mess', blindfold, without(/debug_renderer/));
  const { quality, tick } = await tab.ticks(60);
  for (let frame = 0; frame < 420; frame++) await tab.pass(1);
  const climbed = await tab.report();
  assert.deepEqual([quality, climbed.quality, climbed.tick - tick], ['medium', 'high', 420]);
  await tab.page.reload();
  assert.equal((await until(tab.report, (report) => report.quality)).quality, 'high');
});
