import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { playFirstStage } from './explorer.js';
import { mouseAndKeys } from './hands.js';
import { IN_FULL, LONG, TINY, headless, manualFrames, serve, until, visit } from './support.js';

const game = `${(await serve()).url}erebus-protocol/`;
const isLocked = (tab) => tab.page.evaluate(() => Boolean(document.pointerLockElement));

test('a player plays the first stage, pauses, reloads the page and continues', LONG, async (t) => {
  const tab = await visit(t, `${game}?seed=1&difficulty=easy&quality=low`, { ...TINY, paced: true });
  const { keyboard } = tab.page;
  const { x, y } = tab.pixel(await tab.item('New game'));
  await tab.click('New game');
  await until(() => isLocked(tab), Boolean, 'the pointer lock');
  await until(tab.loudest, (peak) => peak > 0.005);
  await tab.ticks(60);
  const spoken = JSON.stringify(await tab.devtools.send('Accessibility.getFullAXTree'));
  assert.match(spoken, /Open the lift gate/);
  assert.match(spoken, /Steward|Wren/);

  const hands = mouseAndKeys(tab, x, y);
  assert.deepEqual((await tab.report()).facts.open_doors, []);
  const { kills, weapon, opened } = await playFirstStage(tab, hands);
  assert.deepEqual([kills, weapon, opened.has('bulkhead-lift')], [2, 'pistol', true]);
  await until(() => hands.fire().then(() => tab.ticks(15)), ({ facts }) => facts.ammo < 10 && facts.ammo > 0);
  await until(() => keyboard.press('KeyR').then(() => tab.ticks(15)), ({ facts }) => facts.reloading);
  await tab.facts((facts) => facts.ammo === 10);
  await keyboard.down('KeyQ');
  await tab.facts((facts) => facts.sync);
  await keyboard.up('KeyQ');

  await keyboard.press('Escape');
  await tab.state('paused');
  await until(() => isLocked(tab), (locked) => !locked);
  await tab.page.reload();
  await tab.click('Continue');
  await tab.facts((facts) => facts.stage === 2 && facts.weapon === 'pistol' && facts.kills === 2);
});

test('after a refused pointer lock, the next click works without raw movement', async (t) => {
  const tab = await visit(t, `${game}?scene=paused&quality=low`, {
    ...TINY,
    before: () => {
      const { requestPointerLock } = Element.prototype;
      Element.prototype.requestPointerLock = function (options) {
        const refusal = window.refused ? options?.unadjustedMovement && 'NotSupportedError' : (window.refused = 'SecurityError');
        return refusal ? Promise.reject(new DOMException('', refusal)) : requestPointerLock.call(this);
      };
    },
  });
  await tab.click('Resume');
  await until(() => tab.page.evaluate(() => window.refused), Boolean);
  await tab.page.mouse.click(160, 90);
  await until(() => isLocked(tab), Boolean, 'the pointer lock');

  // On an AZERTY keyboard, the key that is W elsewhere types Z.
  const { position } = (await tab.ticks(1)).facts;
  await tab.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await tab.facts((facts) => facts.position[0] > position[0] + 0.5);
});

test('a player begins a descent, reads the map, reloads the page and takes it up again', LONG, async (t) => {
  const tab = await visit(t, `${game}?seed=1&difficulty=easy&quality=low`, { ...TINY, paced: true });
  await tab.click('Descent');
  await tab.click('New descent');
  await until(() => isLocked(tab), Boolean, 'the pointer lock');
  const { position, floor } = (await tab.ticks(1)).facts;
  assert.equal(floor, 1);
  await tab.page.keyboard.down('KeyW');
  await tab.facts((facts) => Math.hypot(facts.position[0] - position[0], facts.position[2] - position[2]) > 1);
  await tab.page.keyboard.up('KeyW');
  await tab.page.keyboard.press('Escape');
  await tab.click('Map');
  await until(tab.report, ({ menu }) => /Seen: landing/.test(menu?.text));

  await tab.page.reload();
  await tab.click('Descent');
  await tab.click('Continue the descent');
  await tab.facts((facts) => facts.floor === 1 && Math.abs(facts.position[0] - position[0]) < 0.01);
});

test('three floors of Descent end with the same hash as on the desktop', async (t) => {
  const tab = await visit(t, `${game}?headless&autoplay=descend&difficulty=easy&seed=1&ticks=16000`);
  const desktop = headless('erebus-protocol', '--autoplay=descend', '--difficulty=easy', '--seed=1', '--ticks=16000');
  await tab.page.waitForSelector('#message:not(:empty)');
  const web = await tab.report();
  assert.ok(desktop.facts.floor >= 3, JSON.stringify(desktop));
  assert.deepEqual([web.tick, web.hash], [desktop.tick, desktop.hash]);
});

for (const bot of IN_FULL ? ['surface', 'seal'] : ['seal']) {
  test(`a whole run of ${bot} ends with the same hash as on the desktop`, async (t) => {
    const tab = await visit(t, `${game}?headless&autoplay=${bot}&seed=3`);
    const desktop = headless('erebus-protocol', `--autoplay=${bot}`, '--seed=3');
    await tab.page.waitForSelector('#message:not(:empty)');
    const web = await tab.report();
    assert.deepEqual([web.outcome, web.tick, web.hash], [bot, desktop.tick, desktop.hash]);
  });
}

// The two rasterisers smooth edges differently, and a smaller picture would be mostly edges.
for (const scene of ['room-mess', 'room-hydroponics', 'room-reactor-hall', 'sync']) {
  test(`the browser draws ${scene} as the desktop does`, LONG, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'nihilo-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const shot = join(folder, 'shot.png');
    const { draws } = headless('erebus-protocol', `--scene=${scene}`, '--seed=1', '--ticks=15', '--quality=medium', '--size=640x360', '--screenshot', shot);
    const tab = await visit(t, `${game}?scene=${scene}&seed=1&ticks=15&quality=medium`, { before: manualFrames });
    await tab.page.evaluate(() => window.loaded().then(() => window.frame(250)));
    const compare = async (png) => {
      const desktop = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
      window.frame(0);
      const [ours, theirs] = [document.querySelector('canvas'), desktop].map((picture) => {
        const copy = new OffscreenCanvas(640, 360).getContext('2d');
        copy.drawImage(picture, 0, 0);
        return copy.getImageData(0, 0, 640, 360).data;
      });
      const difference = ours.reduce((sum, value, place) => sum + Math.abs(value - theirs[place]), 0) / (640 * 360 * 3);
      return { difference, draws: window.nihilo.report().draws };
    };
    // An earlier picture stays until all that is in view is baked, and may have as many draw calls.
    const isSame = (seen) => seen.draws === draws && seen.difference < 3;
    const { difference } = await until(() => tab.page.evaluate(compare, readFileSync(shot, 'base64')), isSame);
    t.diagnostic(`the mean difference is ${difference.toFixed(2)} of 255`);
  });
}
