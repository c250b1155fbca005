// Whole floors of Descent, played through a browser's own key, mouse and touch events.
import assert from 'node:assert/strict';
import test from 'node:test';
import { bearing, distance } from './explorer.js';
import { mouseAndKeys, thumbs } from './hands.js';
import { LONG, PHONE, TINY, blindfold, serve, until, visit } from './support.js';

// Both floors of this seed have a generator to start, which needs no SYNC and no long stand.
const game = `${(await serve()).url}erebus-protocol/?seed=5&difficulty=easy&quality=low`;
const UNSEEN = { ...TINY, paced: true, before: blindfold };
const EYE = 1.65;
/** Metres within which what hunts the player is fought. */
const NEAR = 7;
/** Ticks after a wound for which the nearest enemy is fought wherever it is, since a sentry shoots from afar. */
const SMARTING = 120;

const errandOf = ({ floor, goal }) => `${floor} ${goal}`;

/** The way round the furniture, which a player would see: where a bot walks on each errand of the first floors. */
async function errands(t, floors) {
  const tab = await visit(t, `${game}&autoplay=descend`, UNSEEN);
  const all = [];
  for (let facts = await tab.facts(Boolean); facts.floor <= floors; { facts } = await tab.ticks(10)) {
    if (all.at(-1)?.name !== errandOf(facts)) {
      all.at(-1)?.places.push(...all.at(-1).floor === facts.floor ? [facts.position] : []);
      all.push({ name: errandOf(facts), floor: facts.floor, places: [facts.position] });
    }
    if (distance(facts, all.at(-1).places.at(-1)) > 0.7) all.at(-1).places.push(facts.position);
  }
  await tab.page.close();
  return all;
}

/** Plays from the landing until the lift makes its offer. */
async function playFloor(tab, hands, errands) {
  const isNear = (facts) => (enemy) => distance(facts, enemy) < NEAR && Math.abs(enemy[1] - facts.position[1]) < 2;
  function face(facts, point) {
    const pitch = Math.atan2(point[1] - facts.position[1] - EYE, distance(facts, point));
    return hands.turn(bearing(facts, point), facts.pitch - pitch);
  }
  let [health, woundedAt] = [0, -SMARTING];
  /** The enemy to shoot at, if there is one. */
  function target({ facts, tick }) {
    if (facts.health < health) woundedAt = tick;
    ({ health } = facts);
    const threats = tick < woundedAt + SMARTING ? facts.enemies : facts.enemies.filter(isNear(facts));
    return threats.toSorted((a, b) => distance(facts, a) - distance(facts, b))[0];
  }
  /** Repeats `act` until it is done, but first fights, and keeps a loaded gun that carries. */
  const persist = (what, act) => until(async () => {
    const report = await tab.ticks(1);
    const { facts, menu } = report;
    assert.ok(facts.health > 0, `killed at ${JSON.stringify(facts)}`);
    if (menu) return true;
    if (facts.weapon === 'shotgun') await hands.changeWeapon().then(() => tab.ticks(30));
    const enemy = target(report);
    if (!enemy) {
      if (facts.ammo < 10 && facts.spare && !facts.reloading) await hands.reload();
      return Boolean(await act(facts));
    }
    await face(facts, enemy);
    await hands.fire();
    await tab.ticks(9);
    return false;
  }, Boolean, what);

  for (const { name, places } of errands) {
    for (const place of places) {
      await persist(`the place ${place}`, async (facts) => {
        if (distance(facts, place) < 0.4) return true;
        await hands.turn(bearing(facts, place));
        await hands.walk(distance(facts, place));
      });
    }
    await persist(`the end of the errand ${name}`, async (facts) => {
      if (errandOf(facts) !== name) return true;
      if (facts.goal) await face(facts, facts.goal);
      const { prompt } = (await tab.ticks(1)).facts;
      if (prompt) await hands.use(() => tab.facts((now) => now.prompt !== prompt || now.enemies.some(isNear(now))));
      else await (facts.goal ? hands.walk(0.4) : tab.ticks(15));
    });
  }
  const { menu } = await tab.until((report) => report.menu?.ready);
  assert.deepEqual([menu.text[0], menu.items.length], ['TAKE ONE', 3]);
  return menu.items;
}

const stored = async (tab) => JSON.parse((await tab.page.evaluate(() => localStorage['erebus-protocol.progress'])).split('\n')[1]);

/** Leaves a campaign, plays `floors` of Descent, leaves that in the lift, and takes both up again. */
async function descend(t, floors, screen, { choose, grip, pause }) {
  const ways = await errands(t, floors);
  const tab = await visit(t, game, { ...UNSEEN, ...screen });
  await choose(tab, 'New game');
  await tab.ticks(60);
  await pause(tab);
  await choose(tab, 'Title');
  await choose(tab, 'Descent');
  const campaign = await stored(tab);
  assert.ok(campaign.checkpoint);

  let clicked = await tab.item('New descent');
  await choose(tab, clicked.label);
  for (let floor = 1; floor <= floors; floor++) {
    await tab.facts((facts) => facts.floor === floor);
    [clicked] = await playFloor(tab, await grip(tab, clicked), ways.filter((errand) => errand.floor === floor));
    await choose(tab, clicked.label);
  }
  const arrived = await tab.facts((facts) => facts.floor === floors + 1);
  t.diagnostic(`${arrived.kills} kills, and ${arrived.health} health`);
  await pause(tab);
  await choose(tab, 'Title');

  await tab.page.reload();
  await choose(tab, 'Descent');
  await choose(tab, 'Continue the descent');
  const carried = ({ floor, room, kills, health, weapon }) => ({ floor, room, kills, health, weapon });
  assert.deepEqual(carried(await tab.facts((facts) => facts.floor)), carried(arrived));
  const { descent, ...rest } = await stored(tab);
  assert.equal(descent.runs[0].implants.length, floors);
  assert.deepEqual(rest, campaign);
  await pause(tab);
  await choose(tab, 'Title');
  await choose(tab, 'Continue');
  await tab.until(({ state, facts }) => state === 'playing' && !facts.floor && facts.stage === 1);
}

test('two floors are played with keys and a mouse, left and taken up, and the campaign is untouched', LONG, (t) => descend(t, 2, TINY, {
  choose: (tab, label) => tab.click(label),
  pause: (tab) => tab.page.keyboard.press('Escape'),
  async grip(tab, clicked) {
    await until(() => tab.page.evaluate(() => Boolean(document.pointerLockElement)), Boolean, 'the pointer lock');
    const { x, y } = tab.pixel(clicked);
    return mouseAndKeys(tab, x, y);
  },
}));

test('a floor is played by touch, left and taken up, and the campaign is untouched', LONG, (t) => descend(t, 1, { ...PHONE, viewport: { width: 844, height: 390 } }, {
  choose: (tab, label) => tab.tap(label),
  pause: (tab) => thumbs(tab).pause(),
  grip: thumbs,
}));
