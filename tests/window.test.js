// The desktop games in a real window, on an X server of their own, with no sound device.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { headless, program, until } from './support.js';
import { openScreen } from './x11.js';

const skip = process.platform !== 'linux' && 'Xvfb needs Linux';

/** Gives ways to start a game on a new X server, and to act there. */
async function desktop(t) {
  const screen = await openScreen(t, [640, 360]);
  const folder = mkdtempSync(join(tmpdir(), 'nihilo-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    start: (game, flags) => screen.start(program(game), [...flags, '--data-dir', folder]),
    xdotool: screen.xdotool,
  };
}

async function play(t, game, flags, act) {
  const { folder, start, xdotool } = await desktop(t);
  const recording = join(folder, 'run.replay');
  const child = start(game, [...flags, '--size=640x360', '--record', recording]);
  const said = { stdout: '', stderr: '' };
  for (const stream of Object.keys(said)) child[stream].on('data', (text) => { said[stream] += text; });
  const closed = once(child, 'close');
  xdotool('search --sync --onlyvisible --name . windowfocus --sync');
  t.signal.addEventListener('abort', () => child.kill());
  while (child.exitCode === null && child.signalCode === null) {
    act(xdotool);
    await sleep(50);
  }
  assert.deepEqual(await closed, [0, null], said.stderr);
  assert.equal(said.stderr.match(/no sound device/g).length, 1);
  const report = JSON.parse(said.stdout);
  assert.equal(headless(game, '--replay', recording).hash, report.hash);
  return { report, inputs: readFileSync(recording, 'utf8') };
}

test('Reactor Panic takes the mouse and keys, and its recording replays', { skip, timeout: 600_000 }, async (t) => {
  const flags = ['--scene=calm', '--seed=1', '--mode=calm'];
  const { facts } = headless('reactor-panic', ...flags, '--ticks=1');
  const pixel = ({ x, y }) => `${Math.round(x * 640)} ${Math.round(y * 360)}`;
  let turn = 0;
  const { report, inputs } = await play(t, 'reactor-panic', [...flags, '--ticks=300'], (xdotool) => {
    const core = facts.cores[turn++ % facts.cores.length];
    const bay = facts.bays.find((bay) => bay.kind === core.kind);
    xdotool(`mousemove ${pixel(core)} mousedown 1 mousemove ${pixel(bay)} mouseup 1 key --delay 60 Up`);
  });
  assert.ok(report.facts.sorted > facts.sorted);
  assert.match(inputs, /"stick":\[0.0,-1.0\]/);
});

test('Erebus Protocol captures the mouse, turns and walks', { skip, timeout: 600_000 }, async (t) => {
  const flags = ['--scene=room-mess', '--seed=1', '--quality=low'];
  const { facts } = headless('erebus-protocol', ...flags, '--ticks=1');
  const act = (xdotool) => xdotool('mousemove_relative 3 0 key --delay 100 w');
  const { report } = await play(t, 'erebus-protocol', [...flags, '--ticks=150'], act);
  assert.notEqual(report.facts.yaw, facts.yaw);
  assert.notDeepEqual(report.facts.position, facts.position);
});

test('a pointer grab that X11 refuses is tried again', { skip, timeout: 600_000 }, async (t) => {
  const { folder, start, xdotool } = await desktop(t);
  // While a button is held down in one program's window, X11 lets no other program grab the pointer.
  start('reactor-panic', ['--scene=paused', '--size=64x64']);
  xdotool('search --sync --onlyvisible --name Reactor windowmove --sync 500 200 mousemove 530 230 mousedown 1');
  start('erebus-protocol', ['--scene=start', '--quality=low', '--size=96x54']);
  // Once it has saved its first checkpoint, it has been asking for the pointer for some frames.
  await until(() => existsSync(join(folder, 'erebus-protocol.progress')), Boolean, 'a checkpoint');
  const escapes = () => xdotool('mousemove 600 300 getmouselocation').startsWith('x:600 ');
  assert.ok(escapes());
  xdotool('mouseup 1');
  await until(escapes, (free) => !free, 'the grab');
});
