// Every menu, walked by keyboard with only what a screen reader has: the accessibility tree and the live region.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sealed, withSave } from './saves.js';
import { LONG, blindfold, serve, visit } from './support.js';

const site = await serve();
const open = (t, address, { before = [], ...options } = {}) => visit(t, site.url + address, { paced: true, before: [blindfold, ...before], ...options });

/** A screen reader on a tab. It never looks at the report, except to wait. */
function reader(tab) {
  async function press(key) {
    await tab.until((report) => report.state !== 'loading' && report.menu?.ready !== false);
    await tab.page.keyboard.press(key);
    await tab.pass(1);
  }
  async function hear() {
    const { nodes } = await tab.devtools.send('Accessibility.getFullAXTree');
    const property = (node, name) => node.properties?.find((found) => found.name === name)?.value.value;
    const line = (node) => [node.name.value, property(node, 'valuetext')].filter(Boolean).join(': ');
    const items = nodes.filter((node) => !node.ignored && ['button', 'slider'].includes(node.role?.value));
    const focused = items.find((node) => property(node, 'focused'));
    return {
      title: nodes.find((node) => !node.ignored && node.role?.value === 'heading')?.name.value,
      count: items.length,
      item: focused && line(focused),
      role: focused?.role.value,
      live: await tab.page.textContent('#live'),
    };
  }
  async function moveTo(label) {
    for (let left = 40; !(await hear()).item.startsWith(label); left--) {
      assert.ok(left, `there is no ${label}`);
      await press('ArrowDown');
    }
  }
  return { press, hear, moveTo, choose: (label) => moveTo(label).then(() => press('Enter')) };
}

/** What leaves the menus, or is the browser's business. */
const ENDS = /^(Back|Resume|Continue|New descent|Daily|Play|Again|Restart|Leave|Title|Begin again|Use it|Reset|Full screen|Export|Import|Open a run|Mouse|Wheel)/;

/** Tries each item of the page that is up, and of the pages beyond. Gives what was said as each page opened. */
async function walk(tab, pages = new Map()) {
  const { press, hear } = reader(tab);
  const { title, count, live } = await hear();
  const { menu } = await tab.report();
  assert.ok(menu.text.every((line) => live.includes(line)), `${title} opened with ${live}`);
  const isNew = !pages.has(title);
  pages.set(title, live);
  // Any key answers the prompt for a new key, and all its pages are alike.
  if (!isNew || live.includes('Press its new key')) return pages;
  const heard = new Set();
  for (let left = 60; heard.size < count; left--, await press('ArrowDown')) {
    const now = await hear();
    const shown = (await tab.report()).menu;
    assert.ok(left && shown.items[shown.focus].label.replace(/[%°]$/, '') === now.item.replace(/[%°]$/, '') && now.live.includes(now.item), JSON.stringify(now));
    const [label] = now.item.split(': ');
    if (heard.has(shown.focus) || !heard.add(shown.focus) || ENDS.test(label) || /: Always/.test(now.item) || (title === 'Buttons' && heard.size > 1)) continue;
    // Choosing one closes the page, and changes the words.
    if (title === 'Language') continue;
    if (now.role === 'slider') {
      await press('ArrowLeft');
      const lower = await hear();
      assert.ok(parseInt(lower.item.split(': ')[1]) < parseInt(now.item.split(': ')[1]) && lower.live.includes(lower.item), lower.item);
      await press('ArrowRight');
    } else {
      await press('Enter');
      const next = await hear();
      if (next.title === title) assert.ok(next.item !== now.item && next.live.includes(next.item), next.item);
      else await walk(tab, pages).then(() => press('Escape'));
    }
    assert.equal((await hear()).item.split(': ')[0], label, 'the focus is where it was');
  }
  return pages;
}

test('every menu of Erebus Protocol can be followed by ear', LONG, async (t) => {
  const shelve = `localStorage['erebus-protocol.progress.earlier-1'] = ${JSON.stringify(sealed('erebus-protocol', { checkpoint: { stage: 3 } }))}`;
  const tab = await open(t, 'erebus-protocol/?quality=low', { before: [withSave('erebus-protocol'), shelve] });
  const { press, choose } = reader(tab);
  await tab.item('Continue');
  const pages = await walk(tab);
  await choose('Continue');
  await tab.ticks(600);
  await press('Escape');
  await walk(tab, pages);
  t.diagnostic([...pages.values()].map((said) => said.replaceAll('\n', ' | ').slice(0, 160)).join('\n'));
  assert.match(pages.get('New game'), /Stage 8.*replaces your save.*Back/s);
  for (const title of ['Use this save?', 'Saves', 'Language', 'Best runs', 'DESCENT', 'Forward', 'JOURNAL', 'RADIO']) assert.ok(pages.has(title), title);
  assert.ok(pages.size >= 20, 'five of them are logs');
});

test('every menu of Reactor Panic can be followed by ear', LONG, async (t) => {
  const tab = await open(t, 'reactor-panic/?scene=upgrade');
  const { press, hear, choose } = reader(tab);
  await tab.item('Magnets');
  assert.match((await hear()).live, /Pick one\nMagnets: Throws curve/);
  await choose('Failsafe');
  await tab.facts((facts) => facts.shift === 4);
  await press('Escape');
  await walk(tab);
  await tab.page.goto(`${site.url}reactor-panic/?scene=results`);
  await tab.item('Again');
  assert.match((await hear()).live, /Meltdown\nScore: \d+\n.*Longest chain: \d+\nAgain/s);
  await choose('Title');
  assert.ok((await walk(tab)).size > 8);
});

test('Enter uses the item that a screen reader or Tab has moved to, and a gauge can be set either way', async (t) => {
  const tab = await open(t, 'reactor-panic/?scene=settings');
  const { press, hear } = reader(tab);
  await tab.item('Sound');
  await tab.page.getByRole('button', { name: 'Picture' }).focus();
  await press('Tab');
  await press('Enter');
  assert.equal((await hear()).title, 'Comfort');
  for (const [value, wanted] of [['60', 'Game speed: 60%'], ['90', 'Game speed: 90%']]) {
    await tab.page.getByRole('slider').evaluate((slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event('input')), value);
    await tab.item(wanted);
  }
  await press('ArrowDown');
  await press('Space');
  assert.equal((await hear()).item, 'Screen shake: Off');
});

test('captions are in the page\'s text', async (t) => {
  const tab = await open(t, 'erebus-protocol/?scene=enemy-husk&quality=low');
  const { press, choose } = reader(tab);
  await tab.state('playing');
  await press('Escape');
  for (const label of ['Settings', 'Sound', 'Captions']) await choose(label);
  for (let page = 0; page < 3; page++) await press('Escape');
  for (let left = 40; !/, (ahead|behind|to the)/.test(await tab.page.textContent('#live')); left--) {
    assert.ok(left);
    await tab.ticks(10);
  }
});

test('the browser\'s Back closes a menu, pauses play, and leaves only from the title or a second time', async (t) => {
  const tab = await open(t, 'index.html');
  const back = () => tab.page.evaluate(() => history.back());
  const at = (title) => tab.until((report) => report.menu?.text[0] === title, title);
  for (const ending of ['title', 'play']) {
    await tab.page.click('a[href^=reactor]');
    await tab.click('Settings');
    await tab.click('Sound');
    for (const title of ['Settings', 'Reactor Panic']) await back().then(() => at(title));
    if (ending === 'play') {
      await tab.click('Play');
      await tab.page.keyboard.press('KeyP');
      await back().then(() => tab.state('playing'));
      await back().then(() => at('Paused'));
    } else {
      await tab.click('Settings');
      await tab.click('Back');
    }
    await back();
    await tab.page.waitForURL(/index.html$/);
  }
});

test('a gauge follows a finger, and a held arrow repeats', async (t) => {
  const tab = await open(t, 'reactor-panic/?scene=settings', { hasTouch: true });
  await tab.tap('Sound');
  const { x, y } = await tab.item('Music: 100%');
  await tab.touch('touchStart', { x: x + 0.1, y });
  await tab.touch('touchMove', { x: x + 0.05, y });
  await tab.touch('touchMove', { x: x - 0.1, y: y + 0.2 });
  await tab.item('Music: 0%');
  await tab.touch('touchEnd');
  await tab.page.keyboard.down('ArrowRight');
  await tab.item('Music: 100%');
});

test('less motion holds with other settings stored, and follows the system as it changes', async (t) => {
  const tab = await open(t, 'reactor-panic/?scene=settings');
  for (const label of ['Comfort', 'Screen warp: On']) await tab.click(label);
  await tab.page.emulateMedia({ reducedMotion: 'reduce' });
  await tab.page.waitForFunction(() => window.frame(16) ?? nihilo.report().menu.items.some(({ label }) => label === 'Flashes: Off'), null, { polling: 50 });
  await tab.page.reload();
  await tab.click('Comfort');
  await tab.item('Screen shake: Off');
});
