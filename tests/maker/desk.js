// A maker's computer: a folder outside the checkout, a screen, a speaker, and programs to watch.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { IN_FULL, until } from '../support.js';

/** Name a folder in `NIHILO_SCRATCH` to keep what is compiled there from one run to the next. */
const kept = process.env.NIHILO_SCRATCH;
/** Test files run side by side, so each has its own. */
export const scratch = kept ? join(kept, basename(process.argv[1], '.test.js')) : mkdtempSync(join(tmpdir(), 'nihilo-maker-'));
after(() => kept ?? rmSync(scratch, { recursive: true }));

/** The engine's crates that bake or search. The rest of it compiles in half the time unoptimised. */
const HOT = ['base', 'paint', 'shape', 'sound', 'speech', 'world', 'workbench'];
/** One profile and one target folder for all that is built in the scratch folder, so that a dependency compiles once. */
export const profile = join(scratch, '.cargo/config.toml');
mkdirSync(dirname(profile), { recursive: true });
writeFileSync(profile, `[profile.dev]
opt-level = 0
debug = false
${readFileSync('Cargo.toml', 'utf8').match(/^\[profile\.dev\.package]\n(.+\n)+/m)[0]}"*".incremental = false
${HOT.map((name) => `nihilo-${name}.opt-level = 1\n`).join('')}`);

const checkoutTarget = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
/** The short run builds among the checkout's own dependencies. The long one, which fills gigabytes, starts from a copy. */
export const target = IN_FULL ? join(scratch, 'target') : checkoutTarget;

/** Starts from the dependencies that the checkout has compiled, which that profile builds alike. */
export function borrowBuilds() {
  const parts = ['debug', 'web'].flatMap((kind) => ['.fingerprint', 'build', 'deps'].map((part) => join(kind, part)));
  const built = parts.filter((part) => existsSync(join(checkoutTarget, part)));
  if (built.length && !existsSync(target)) run(checkoutTarget, 'cp', '--archive', '--parents', ...built, folder('target'));
}

const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^CARGO_(PKG|MANIFEST)/.test(name))),
  CARGO_TARGET_DIR: target,
  XDG_DATA_HOME: join(scratch, 'data'),
  ALSA_CONFIG_PATH: '/dev/null',
  RUST_BACKTRACE: '0',
  DISPLAY: '',
};

export const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

/** A path in the scratch folder, with nothing there. */
export function vacant(name) {
  rmSync(join(scratch, name), { recursive: true, force: true });
  return join(scratch, name);
}

export function folder(name) {
  mkdirSync(vacant(name));
  return join(scratch, name);
}

/** Makes `to` a copy of `from`. A file that is the same keeps its time, so that Cargo does not compile it again. */
export function mirror(from, to) {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!existsSync(join(from, name))) rmSync(join(to, name), { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [from, to].map((parent) => join(parent, entry.name));
    if (entry.isDirectory()) mirror(source, copy);
    else if (!existsSync(copy) || !readFileSync(copy).equals(readFileSync(source))) writeFileSync(copy, readFileSync(source));
  }
}

export function edit(path, old, replacement) {
  const text = readFileSync(path, 'utf8');
  assert.notEqual(text.replace(old, replacement), text, `${path} lacks ${old}`);
  writeFileSync(path, text.replace(old, replacement));
}

export async function screen(t, [width, height]) {
  const frames = folder(`screen-${process.pid}`);
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset', '-fbdir', frames]);
  t.after(() => server.kill() && once(server, 'close'));
  const env = { DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}` };
  const xdotool = (words) => execFileSync('xdotool', words.split(' '), { env: { ...ENV, ...env } });
  return {
    env,
    xdotool,
    focus: () => xdotool('search --sync --onlyvisible --name . windowfocus --sync'),
    /** How many pixels pass a test of their red, green and blue. */
    count(wanted) {
      const dump = readFileSync(join(frames, 'Xvfb_screen0'));
      let count = 0;
      for (let at = dump.length - width * height * 4; at < dump.length; at += 4) count += Number(wanted(dump[at + 2], dump[at + 1], dump[at]));
      return count;
    },
  };
}

/** An ALSA device that writes to a pipe. `crossings` counts how often the latest samples pass zero. */
export function speaker(t) {
  const [pipe, config] = ['pipe', 'alsa.conf'].map((name) => vacant(`speaker-${name}`));
  run(scratch, 'mkfifo', pipe);
  writeFileSync(config, `pcm.default { type file; slave.pcm { type null }; file "${pipe}"; format raw }`);
  const stream = new Socket({ fd: openSync(pipe, 'r+'), writable: false });
  t.after(() => stream.destroy());
  let [latest, total] = [Buffer.alloc(0), 0];
  stream.on('data', (bytes) => {
    [latest, total] = [Buffer.concat([latest, bytes]).subarray(-1 << 17), total + bytes.length];
    // The device takes samples as fast as they are read.
    stream.pause();
    setTimeout(() => stream.resume(), 100);
  });
  const crossings = () => {
    let count = 0;
    // The last byte of a sample holds its sign, whether it is a float or a whole number.
    for (let at = 3 + (8 - (total - latest.length) % 8) % 8; at + 8 < latest.length; at += 8) count += (latest[at] ^ latest[at + 8]) >> 7;
    return count;
  };
  return { env: { ALSA_CONFIG_PATH: config }, crossings };
}

/** Starts a program in a process group of its own, which ends with the test. */
export function watch(t, cwd, env, program, ...words) {
  const child = spawn(program, words, { cwd, env: { ...ENV, ...env }, detached: true });
  let [said, from] = ['', 0];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => { said += text; });
  const closed = once(child, 'close');
  const stop = () => (child.exitCode ?? child.signalCode) === null && process.kill(-child.pid) && closed;
  t.after(stop);
  const watched = {
    stop,
    /** What it has said since the last `mark`. */
    said: () => said.slice(from),
    mark() { from = said.length; },
    /** There is no limit on this wait but the test's, since it may span a cold build. */
    async says(pattern) {
      while (!pattern.test(watched.said())) {
        assert.ok(child.exitCode === null && (/Fix/.test(pattern) || !/Fix it and save/.test(watched.said())), `waiting for ${pattern}, saw ${said}`);
        await sleep(30, null, { signal: t.signal });
      }
      return watched.said().match(pattern);
    },
    async report() {
      const start = said.length;
      child.stdin.write('report\n');
      return JSON.parse(await until(() => said.slice(start).match(/\{"state".*\n/)?.[0], Boolean, 'a report'));
    },
  };
  return watched;
}
