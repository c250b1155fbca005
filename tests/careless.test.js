// A seeded player who presses, double-presses, reloads and opens tabs at random, on every menu page.
import assert from 'node:assert/strict';
import test from 'node:test';
import { RELEASED, content, sealed, store, stored, withSave } from './saves.js';
import { LONG, blindfold, serve, visit } from './support.js';

const site = await serve();
const SEEDS = 3;
const SCREENS = {
  'a desktop': { viewport: { width: 1280, height: 720 } },
  'a small window': { viewport: { width: 640, height: 360 } },
  'an upright phone': { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true },
  'a phone on its side': { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true },
};
const SETTINGS = ['', '/Sound', '/Picture', '/Comfort', '/Controls', '/Controls/Buttons', '/Controls/Buttons/Left', '/Language', '/Saves'];

/** For each game: the way from the title to each page, and the numbers of its progress, none of which may fall. */
const GAMES = {
  'erebus-protocol': {
    pages: ['', 'New game', 'Earlier saves', 'Earlier saves/Stage', 'Continue/P', 'Continue/P/Journal', 'Continue/P/Journal/Radio', 'Continue/P/Settings'],
    numbers: ({ checkpoint, logs, endings }) => [checkpoint.stage, ...logs.map(Number), endings.length],
    earlier: { checkpoint: { stage: 3 }, logs: Array(8).fill(false), endings: [] },
    further: (progress) => ({ ...progress, checkpoint: { stage: Math.min(progress.checkpoint.stage + 1, 10) } }),
  },
  'reactor-panic': {
    pages: ['', 'Play/P', 'Play/P/Settings', '?upgrade', '?results', 'Settings/Saves/Earlier saves/Save'],
    numbers: ({ arcade, calm, daily }) => [...arcade, calm, daily],
    earlier: { arcade: [1, 1, 1], calm: 1, daily: 1 },
    further: (progress) => ({ ...progress, calm: progress.calm + 1 }),
  },
};
/** What sets progress back on purpose. */
const CONFIRMATIONS = ['Begin again', 'Use it'];

async function playCarelessly(t, game, screen, seed) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { pages, numbers, earlier, further } = GAMES[game];
  const address = `${site.url}${game}/?quality=low`;
  const shelve = `if (location.protocol === 'http:') localStorage['${game}.progress.earlier-8'] = ${JSON.stringify(sealed(game, earlier))}`;
  const tabs = [await visit(t, address, { ...screen, paced: true, before: [blindfold, withSave(game), shelve] })];
  let [tab] = tabs;
  let floor = numbers(content(RELEASED[game]));
  const settle = () => tab.until((report) => report.state !== 'loading' && report.menu?.ready !== false);
  const choose = (label) => tab.page.evaluate((label) => {
    const items = [...document.querySelectorAll('#menu button')];
    // "Back" must not find "Backward".
    const found = items.find((item) => item.textContent.match(new RegExp(`^${label}\\b`)));
    if (!found) throw new Error(`no ${label} in ${items.map((item) => item.textContent)}`);
    found.click();
    window.frame(1);
  }, label);

  async function goTo(page) {
    if (page.startsWith('?')) {
      await tab.page.goto(`${address}&scene=${page.slice(1)}`);
      return tab.until((report) => report.menu?.ready);
    }
    const isTitle = ({ state, menu }) => state === 'menu' && menu.items.some(({ label }) => label === 'Settings');
    for (let report = await settle(); !isTitle(report); report = await settle()) {
      const way = report.menu?.items.find(({ label }) => /^(Back|Keep it|Title|Leave)$/.test(label));
      await (way ? choose(way.label) : tab.page.keyboard.press('Escape'));
      await tab.pass(1);
    }
    for (const step of page.split('/').filter(Boolean)) {
      await (step === 'P' ? tab.page.keyboard.press('Escape') : choose(step));
      await tab.pass(1);
      await settle();
    }
    return undefined;
  }

  /** Gives the label of the item that the first press was aimed at. */
  async function press(times) {
    const { menu } = await settle();
    // Where a confirmation is on offer, it must be known whether that was the aim.
    const aims = menu && (random() < 0.8 || menu.items.some(({ label }) => CONFIRMATIONS.includes(label)));
    const item = aims ? pick(menu.items) : { x: random(), y: random() };
    const key = random() < 0.3 && pick(['Enter', 'Space', 'Escape']);
    const { x, y } = tab.pixel(item);
    for (let count = 0; count < times; count++) {
      if (key) await tab.page.keyboard.press(key);
      else await (screen.hasTouch ? tab.page.touchscreen.tap(x, y) : tab.page.mouse.click(x, y));
      await tab.pass(pick([1, 6, 15]));
    }
    return key ? menu?.items[menu.focus]?.label : item.label;
  }

  async function switchTab() {
    await tab.page.evaluate(() => dispatchEvent(new Event('blur')));
    if (tabs.length < 2) tabs.push(await tab.another(address));
    // The tab that is left behind plays on.
    await store(tab, game, sealed(game, further(await stored(tab, game))));
    floor = numbers(await stored(tab, game));
    tab = tabs.find((other) => other !== tab);
  }

  /** The player reads only English, so another language is undone. */
  async function keepEnglish() {
    const hasLeft = await tab.page.evaluate((key) => /"language":"(?!en"|")/.test(localStorage[key]), `${game}.settings`);
    if (!hasLeft) return;
    await tab.page.evaluate((key) => [key, `${key}.spare`].forEach((name) => localStorage.removeItem(name)), `${game}.settings`);
    await tab.page.reload();
  }

  const seen = new Set();
  for (const page of [...pages, ...SETTINGS.map((topic) => `Settings${topic}`)]) {
    await goTo(page);
    seen.add((await settle()).menu.text[0]);
    for (let left = 12; left > 0; left--) {
      const luck = random();
      let aim;
      if (luck < 0.04) await tab.page.reload();
      else if (luck < 0.12) await switchTab();
      else aim = await press(pick([1, 2, 2, 3]));
      // What was confirmed is stored by the next tick, which may wait for its room.
      if (CONFIRMATIONS.includes(aim)) await tab.until(({ state, menu, tick }) => state !== 'loading' && (menu?.ready ?? tick > 0));
      await tab.pass(2);
      await keepEnglish();
      const now = numbers(await stored(tab, game));
      assert.ok(CONFIRMATIONS.includes(aim) || now.every((number, place) => number >= floor[place]), `${page}, ${aim}: ${floor} fell to ${now}`);
      floor = now;
    }
  }
  t.diagnostic([...seen].join(', '));
  assert.ok(seen.size >= 12);
}

Object.keys(GAMES).forEach((game) => {
  Object.entries(SCREENS).forEach(([name, screen], place) => {
    test(`${game} loses no progress to a careless player on ${name}`, { ...LONG, timeout: SEEDS * 900_000 }, async (t) => {
      for (let seed = 1; seed <= SEEDS; seed++) await playCarelessly(t, game, screen, seed * 7919 + place);
    });
  });
});
