// Plays Erebus Protocol's first stage with whatever hands a test gives it, from what the report shows.
import { headless, until } from './support.js';

const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
export const bearing = ({ position, yaw }, to) => wrapped(Math.atan2(to[0] - position[0], position[2] - to[2]) - yaw);
export const distance = ({ position }, to) => Math.hypot(to[0] - position[0], to[2] - position[2]);

/** The way round the furniture, which a player would see: where a bot walks before the first fight. */
function route() {
  const places = [];
  for (let tick = 20; ; tick += 20) {
    const { facts } = headless('erebus-protocol', '--autoplay=surface', '--seed=1', `--ticks=${tick}`);
    if (facts.enemies.length) return places;
    // The last place is in reach of the desk that starts the fight.
    if (facts.prompt) places.push(facts.position);
    if (!places.length || distance(facts, places.at(-1)) > 0.6) places.push(facts.position);
  }
}

/** `hands` are like those of `hands.js`. */
export async function playFirstStage(tab, hands) {
  const opened = new Set();
  async function look(ticks = 1) {
    const { facts } = await tab.ticks(ticks);
    facts.open_doors.forEach((door) => opened.add(door));
    return facts;
  }
  /** Faces the goal, and uses it if it is in reach. */
  async function useGoal(facts) {
    if (!facts.goal) return true;
    await hands.turn(bearing(facts, facts.goal));
    const { prompt } = await look();
    const isUsable = prompt && prompt !== 'Locked';
    if (isUsable) await hands.use(() => tab.facts((now) => now.prompt !== prompt));
    return isUsable;
  }
  for (const place of route()) {
    await until(async () => {
      let facts = await look();
      if (facts.goal && distance(facts, facts.goal) < 2.3) {
        await useGoal(facts);
        facts = await look();
      }
      if (distance(facts, place) < 0.4 || facts.enemies.length) return true;
      await hands.turn(bearing(facts, place));
      await hands.walk(distance(facts, place));
      return false;
    }, Boolean, `the place ${place}`);
  }
  return until(async () => {
    const facts = await look(12);
    // Thumbs may have stopped short of the desk.
    if (!facts.enemies.length && !facts.kills && !await useGoal(facts)) await hands.walk(0.3);
    const [nearest] = facts.enemies.sort((a, b) => distance(facts, a) - distance(facts, b));
    if (nearest && distance(facts, nearest) < 7) {
      await hands.turn(bearing(facts, nearest));
      await hands.fire();
    }
    return { ...facts, opened };
  }, (facts) => facts.stage === 2);
}
