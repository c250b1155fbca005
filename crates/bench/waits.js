// Prints how long a maker waits for the compiler, beside an earlier commit and beside macroquad:
//
//     node crates/bench/waits.js COMMIT
//
// Everything is built from nothing, in a folder of its own. Downloads are not timed.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MACROQUAD_GAME = `#[macroquad::main("Peer")]
async fn main() {
    loop {
        macroquad::shapes::draw_circle(80.0, 80.0, 20.0, macroquad::color::YELLOW);
        macroquad::window::next_frame().await;
    }
}
`;
/** What macroquad's own guide recommends. */
const MACROQUAD_MANIFEST = `macroquad = "0.4"

[profile.dev.package.'*']
opt-level = 3
`;

const [earlier] = process.argv.slice(2);
if (!earlier) throw new Error('the argument is a commit');
const scratch = mkdtempSync(join(tmpdir(), 'nihilo-waits-'));

/** @param {string} cwd @param {string} program @param {string[]} words */
function run(cwd, program, ...words) {
  return execFileSync(program, words, { cwd, env: { ...process.env, CARGO_TARGET_DIR: 'target' }, encoding: 'utf8' });
}

/** The processor's seconds that a command of Cargo takes. @param {string} cwd @param {string[]} words */
function timeCargo(cwd, ...words) {
  run(cwd, 'cargo', 'fetch', '--quiet');
  // The last line of `times` is for the shell's children.
  const times = run(cwd, 'sh', '-c', 'cargo --quiet "$@" >&2 && times', 'sh', ...words).trim().split('\n')[1];
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

/** Installs the tool of a commit, and builds a first game as `nihilo dev` does. @param {string} commit */
function timeNihilo(commit) {
  const folder = mkdtempSync(join(scratch, 'nihilo-'));
  const [engine, game] = ['engine', 'game'].map((name) => join(folder, name));
  mkdirSync(engine);
  run('.', 'git', 'archive', `--output=${folder}/engine.tar`, commit);
  run(engine, 'tar', '-xf', '../engine.tar');
  const install = timeCargo(engine, 'install', '--locked', '--path=crates/cli', `--root=${folder}`);
  run(folder, join(folder, 'bin/nihilo'), 'new', game, '--template=2d');
  return { install, game: timeCargo(game, 'build', '--features=nihilo/dev') };
}

function timeMacroquad() {
  const game = join(scratch, 'peer');
  run(scratch, 'cargo', 'new', '--quiet', '--vcs=none', game);
  appendFileSync(join(game, 'Cargo.toml'), MACROQUAD_MANIFEST);
  writeFileSync(join(game, 'src/main.rs'), MACROQUAD_GAME);
  return timeCargo(game, 'build');
}

try {
  const [before, now, peer] = [timeNihilo(earlier), timeNihilo('HEAD'), timeMacroquad()];
  console.log(`| Processor's time | Now | At ${earlier} | Ratio |\n| --- | --- | --- | --- |`);
  for (const [name, wait] of /** @type {const} */ ([['Installing the tool', 'install'], ['A first game', 'game']])) {
    console.log(`| ${name} | ${Math.round(now[wait])} s | ${Math.round(before[wait])} s | ${(now[wait] / before[wait]).toFixed(2)} |`);
  }
  console.log(`\nA first game of macroquad takes ${Math.round(peer)} s. Nihilo's takes ${(now.game / peer).toFixed(1)} times as long.`);
} finally {
  rmSync(scratch, { recursive: true });
}
