// The `cards` template, as `nihilo new` makes it: its widgets under real devices, and typing through the platform.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import test from 'node:test';
import { borrowBuilds, folder, run, scratch, vacant } from './maker/desk.js';
import { LONG, PHONE, blindfold, headless, program, serve, until, visit } from './support.js';
import { openScreen } from './x11.js';

const NAME = 'Mc Łucja7';
const HEALTH = /(\d+)\/\d+/;

const title = (report) => report.menu?.text[0];
const settled = (tab) => tab.until((report) => report.menu?.ready || report.state === 'over');
const typed = (tab) => tab.page.getByRole('textbox', { name: 'Who takes the road?' });

async function naming(t, url, options) {
  const tab = await visit(t, url, { paced: true, before: blindfold, ...options });
  await tab.item('Play');
  await (options?.hasTouch ? tab.tap('Play') : tab.page.keyboard.press('Enter'));
  await tab.item('Set out');
  return tab;
}

/** The items on the screen, with what a screen reader is told of each. */
async function items(tab) {
  const { menu } = await tab.report();
  const states = await tab.page.locator('#menu button').evaluateAll((all) => all.map((it) => it.ariaDisabled));
  return menu.items.map((item, number) => ({ ...item, number, isOpen: !states[number] }));
}

/** Plays to the end as a reader of the screen would. `hands` presses an item, or plays a card on one. */
async function finish(tab, hands) {
  for (let report; (report = await settled(tab)).state !== 'over';) {
    const all = (await items(tab)).filter(({ isOpen }) => isOpen);
    const [hero, ...foes] = all.filter(({ label }) => label.match(HEALTH)?.[1] > 0);
    const cards = all.filter(({ label }) => /Costs/.test(label));
    const card = cards.find(({ label }) => /Deals/.test(label)) ?? cards[0];
    const end = all.find(({ label }) => /End turn/.test(label));
    if (title(report) === 'Map') await hands.press(all[0]);
    else if (title(report) === 'Spoils') await hands.press(all[0]);
    else if (card && foes.length) await hands.play(card, /Deals/.test(card.label) ? foes[0] : hero);
    else if (end && foes.length) await hands.press(end);
    for (let wait = 0; wait < 3; wait++) await tab.pass(15);
  }
  return (await tab.report()).outcome;
}

function withMouse(tab) {
  const { mouse } = tab.page;
  const move = async (item) => {
    await mouse.move(tab.pixel(item).x, tab.pixel(item).y, { steps: 2 });
    await tab.pass(1);
  };
  return {
    press: (item) => mouse.click(tab.pixel(item).x, tab.pixel(item).y),
    async play(card, target) {
      await move(card);
      await mouse.down();
      await move(target);
      await mouse.up();
    },
  };
}

function withFinger(tab) {
  async function press(item) {
    await tab.touch('touchStart', item);
    await tab.touch('touchEnd');
    await tab.pass(1);
  }
  async function drag(card, target) {
    await tab.touch('touchStart', card);
    await tab.touch('touchMove', target);
    await tab.pass(1);
    await tab.touch('touchEnd');
  }
  return { press, play: (card, target) => (card.number % 2 ? drag(card, target) : press(card).then(() => press(target))) };
}

function withKeys(tab) {
  async function press(item) {
    for (let steps = 0, focus; (focus = (await tab.report()).menu.focus) !== item.number; steps++) {
      assert.ok(steps < 20, `the keys do not reach ${item.label}`);
      await tab.page.keyboard.press(focus < item.number ? 'Tab' : 'Shift+Tab');
      await tab.pass(1);
    }
    await tab.page.keyboard.press('Enter');
    await tab.pass(1);
  }
  return { press, play: (card, target) => press(card).then(() => press(target)) };
}

test('a new deck-builder, in a browser', { ...LONG, timeout: 3_600_000 }, async (t) => {
  borrowBuilds();
  const game = vacant('dusk-road');
  run(scratch, resolve(program('nihilo')), 'new', game, '--template=cards');
  // With the checkout's versions of its dependencies, it reuses what the checkout has compiled.
  cpSync('Cargo.lock', join(game, 'Cargo.lock'));
  t.diagnostic(run(game, resolve(program('nihilo')), 'web').trim().split('\n').at(-1));
  const url = `${(await serve(join(game, 'dist'))).url}?seed=1&difficulty=easy`;

  await t.test('has the script for typing, which a game with no text field lacks', () => {
    const hasIt = (site) => readdirSync(site, { recursive: true }).some((name) => name.endsWith('typing.js'));
    assert.deepEqual([join(game, 'dist'), 'dist/reactor-panic'].map(hasIt), [true, false]);
  });

  await t.test('takes a name typed within one frame, is left midway, and is won by keys alone', async (t) => {
    const tab = await naming(t, url);
    await tab.page.keyboard.type(`${NAME}x`);
    for (const key of ['Backspace', 'Enter']) await tab.page.keyboard.press(key);
    await tab.until((report) => title(report) === 'Map' && report.menu.ready);
    await tab.page.keyboard.press('Enter');
    const hand = async () => (await tab.item(NAME).then(() => tab.ticks(15))).menu.items.map(({ label }) => label);
    const before = await hand();

    await tab.page.reload();
    await tab.item('Continue');
    assert.equal((await tab.report()).menu.text[1], `${NAME}, floor 1`);
    await tab.page.keyboard.press('Enter');
    assert.deepEqual(await hand(), before);
    assert.equal(await finish(tab, withKeys(tab)), 'won');
  });

  await t.test('takes a composed name and pasted markup, which stays text, and is won by mouse', async (t) => {
    const tab = await naming(t, url, { permissions: ['clipboard-read', 'clipboard-write'] });
    for (const text of ['な', 'なまえ']) {
      await tab.devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await tab.pass(1);
    }
    // The Enter that picks the word is the input method's.
    await tab.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 });
    await tab.devtools.send('Input.insertText', { text: '名前' });
    assert.equal(title(await tab.ticks(5)), 'Hero');
    await tab.page.evaluate(() => navigator.clipboard.writeText('<b>{n}{@block}\nand more'));
    await tab.page.mouse.click(5, 200);
    await tab.page.keyboard.press('Control+v');
    await tab.pass(1);
    const name = '名前<b>{n}{@block}';
    assert.equal(await typed(tab).inputValue(), name);
    await tab.click('Set out');
    await tab.until((report) => title(report) === 'Map' && report.menu.ready);
    await tab.click('');
    await tab.item(name);
    assert.equal(await tab.page.locator('b, input').count(), 0);
    assert.equal(await finish(tab, withMouse(tab)), 'won');
  });

  await t.test("gives a phone's keyboard a text box within the tap, and is won by touch", async (t) => {
    const tab = await naming(t, url, { ...PHONE, deviceScaleFactor: 1 });
    assert.equal(await typed(tab).count(), 0);
    const field = await tab.item('Who takes');
    await tab.tap('Who takes');
    assert.ok(await typed(tab).evaluate((input) => input === document.activeElement));
    const [box, middle] = [await typed(tab).boundingBox(), tab.pixel(field)];
    assert.ok(Math.hypot(box.x + box.width / 2 - middle.x, box.y + box.height / 2 - middle.y) < 2);
    await tab.devtools.send('Input.insertText', { text: 'Zoë' });
    await tab.pass(1);
    await tab.tap('Set out');
    await tab.until((report) => title(report) === 'Map');
    assert.equal(await finish(tab, withFinger(tab)), 'won');
  });
});

test('in a window, a name typed quickly and composed arrives in a save and a replay', { skip: process.platform !== 'linux' }, async (t) => {
  const [screen, data] = [await openScreen(t, [320, 180]), folder('typing')];
  const [save, replay] = ['dusk-road.progress', 'run.replay'].map((name) => join(data, name));
  const flags = ['--scene=start', '--size=320x180', `--data-dir=${data}`, `--record=${replay}`];
  screen.layout('pl');
  const game = screen.start(program('template-cards'), flags, { LC_ALL: 'C.UTF-8', XMODIFIERS: '@im=local' });
  screen.xdotool('search --sync --onlyvisible --name . windowfocus --sync');
  // The field is up once something can be copied from it.
  await until(() => {
    screen.xdotool('key x ctrl+a ctrl+c');
    return screen.clipboard();
  }, Boolean, 'the field');
  screen.type(NAME);
  screen.xdotool('key space dead_acute e dead_diaeresis o ctrl+shift+Left ctrl+c End ctrl+v Return');
  await until(() => existsSync(save), Boolean, 'a save');
  game.kill('SIGINT');
  await once(game, 'close');
  for (const file of [save, replay]) assert.ok(readFileSync(file, 'utf8').includes(`${NAME} éöéö`), readFileSync(file, 'utf8'));
  assert.equal(headless('template-cards', '--replay', replay).state, 'over');
});
