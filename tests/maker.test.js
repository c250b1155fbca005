// The `nihilo` program as a stranger gets it: installed outside the checkout, from git and from packages.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test as anyTest } from 'node:test';
import { pathToFileURL } from 'node:url';
import validator from 'gltf-validator';
import { borrowBuilds, edit, folder, mirror, profile, run, scratch, screen, speaker, vacant, watch } from './maker/desk.js';
import { IN_FULL, TINY, serve, until, visit } from './support.js';

const skip = (!IN_FULL && 'it compiles for a long time') || (process.platform !== 'linux' && 'Xvfb needs Linux');
const test = (name, body) => anyTest(name, { skip, timeout: 3_600_000 }, body);
const GAMES = ['reactor-panic', 'erebus-protocol'];
const SMALL = ['--scene=start', '--size=320x180', '--quality=low'];
const installed = (source, program = 'nihilo') => join(scratch, `from-${source}`, 'bin', program);
const nihilo = installed('packages');
const unpacked = (name) => join(scratch, 'packages', readdirSync(join(scratch, 'packages')).find((entry) => entry.startsWith(`${name}-`)));

/** A repository that holds the checkout as it is now. */
function snapshot(name) {
  const repository = folder(name);
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...words) => run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...words);
  for (const words of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Snapshot']]) git(...words);
  return repository;
}

const install = (source, ...where) => run(scratch, 'cargo', 'install', '--debug', '--force', '--config', profile, '--root', join(scratch, `from-${source}`), ...where);

function playsHeadless(source, game) {
  assert.equal(JSON.parse(run(scratch, installed(source, game), '--headless', '--ticks=120')).tick, 120);
  assert.ok(!readFileSync(installed(source, game)).includes('NIHILO_TOOL'), 'an ordinary build holds none of the tools');
}

test('from packages, the tool and both games install and run', () => {
  borrowBuilds();
  const [fresh, packages] = [folder('unpacked'), join(scratch, 'packages')];
  run(snapshot('packed'), 'cargo', 'package', '--workspace', '--no-verify', '--target-dir', vacant('crates'));
  for (const name of readdirSync(join(scratch, 'crates/package')).filter((file) => file.endsWith('.crate'))) {
    run(fresh, 'tar', '-xf', join(scratch, 'crates/package', name));
  }
  mirror(fresh, packages);
  // This stands in for a registry, for whatever is built within the folder.
  const patches = readdirSync(packages).filter((name) => /^nihilo-(?!cli)/.test(name));
  mkdirSync(join(packages, '.cargo'));
  const config = join(packages, '.cargo/config.toml');
  writeFileSync(config, `[patch.crates-io]\n${patches.map((name) => `${name.replace(/-[\d.]+$/, '')} = { path = "${join(packages, name)}" }\n`).join('')}`);
  for (const name of ['nihilo-cli', ...GAMES]) install('packages', '--config', config, '--path', unpacked(name));
  for (const game of GAMES) playsHeadless('packages', game);
});

function lab() {
  const game = vacant('lab');
  run(scratch, nihilo, 'new', game);
  cpSync('tests/maker/lab.rs', join(game, 'src/main.rs'));
  return { game, source: join(game, 'src/main.rs') };
}

test('dev applies literals with no compile, survives an error, and resumes after a code edit', async (t) => {
  const [{ game, source }, display, ear] = [lab(), await screen(t, [320, 180]), speaker(t)];
  const dev = watch(t, game, { ...display.env, ...ear.env }, nihilo, 'dev', ...SMALL);
  await dev.says(/ms {2}every recipe/);
  const facts = async (wanted) => (await until(dev.report, (report) => wanted(report.facts), wanted)).facts;
  /** Saves an edit, waits for its effect, and checks that it baked only `recipes` and compiled nothing. */
  async function change(old, replacement, recipes, effect) {
    dev.mark();
    edit(source, old, replacement);
    await until(dev.said, (said) => new RegExp(`ms {2}${recipes[0] ?? '(1 literal|the game)'}`).test(said));
    await effect();
    assert.deepEqual(dev.said().match(/(?<=ms {2})(paint|block|tone|font)/g) ?? [], recipes);
    assert.doesNotMatch(dev.said(), /Compiling|Finished/);
    t.diagnostic(`${replacement}: ${dev.said().match(/\d+ ms.*/g).join(', ')}`);
  }
  const [red, green] = [(r, g) => r > 2 * g + 30, (r, g) => g > 2 * r + 30].map((color) => () => display.count(color));
  const area = await until(red, (count) => count > 1000);
  await change('0xff0000', '0x00ff00', ['paint'], () => until(green, (count) => count > area * 0.8 && red() < 50));
  await change('vec3(0.5,', 'vec3(1.0,', ['block'], () => until(green, (count) => count > area * 1.7));
  // 400 Hz for 16,384 frames, at either usual rate.
  const pitch = await until(ear.crossings, (count) => count > 270 && count < 300);
  await change('400.0', '800.0', ['tone'], () => until(ear.crossings, (count) => Math.abs(count / pitch - 2) < 0.1));

  async function walk() {
    const [from] = await facts(Boolean);
    display.focus();
    display.xdotool('keydown Right');
    await facts(([x]) => x > from);
    display.xdotool('keyup Right');
    const { tick } = await dev.report();
    return (await until(dev.report, (report) => report.tick > tick + 60)).facts[0];
  }
  await walk();
  await change('speed: 1.0', 'speed: 64.0', [], () => facts(([, speed]) => speed === 64));
  const place = await walk();
  await change('lives: 3', 'lives: 5', [], () => facts(([x, , lives]) => lives === 5 && x === place));
  await change('|| 41', '|| 42', [], async () => {
    await dev.says(/resumed/);
    assert.deepEqual(await facts(Boolean), [place, 64, 5, 42, 'first Some(4)']);
  });
  await change('"first {', '"the first {', [], () => facts((all) => all[4] === 'the first Some(4)'));
  await change('"...."', '"..#..."', [], () => facts((all) => all[4] === 'the first Some(6)' && all[0] === place));
  dev.mark();
  edit(source, /"tone"([^]*)"tone"/, '"hum"$1"hum"');
  await dev.says(/resumed/);
  assert.doesNotMatch(dev.said(), /Compiling|Finished|panicked/);

  dev.mark();
  edit(source, 'vec3(1.0,', 'vec3(-1.0,');
  await dev.says(/block: part\[0\]\.width is -1/);
  await until(green, (count) => count > area * 1.7);
  await change('vec3(-1.0,', 'vec3(0.5,', ['block'], () => until(green, (count) => count < area * 1.3));

  dev.mark();
  edit(source, 'format!("the first {:?}", lab.road)', 'second');
  await dev.says(/cannot find value `second`[^]*Fix it and save/);
  assert.doesNotMatch(dev.said(), /::live::/);
  dev.mark();
  assert.match((await until(dev.report, (report) => /cannot find/.test(report.notices))).notices.join(), /main\.rs:\d+/);
  edit(source, 'second', '"second"');
  t.diagnostic(`a code edit: ${await dev.says(/\d+ ms {2}the game, resumed.*/)}`);
  assert.deepEqual(await facts(Boolean), [place, 64, 5, 42, 'second']);

  // A number that changes together with code holds from now on, whatever it was during the run.
  dev.mark();
  edit(source, /speed: 64\.0([^]*)"second"/, 'speed: 2.0$1String::from("third")');
  await dev.says(/resumed/);
  display.focus();
  display.xdotool('key Up');
  await facts(([x, speed]) => x === place && speed === 2);
});

/** For each game: a file, the first number there to change, and the recipe or table that it is in. */
const EDITS = {
  'reactor-panic': [
    ['view/palette.rs', /(?<=KINDS[^]*?0x)[^0]/, '0', 'core'],
    ['audio/effects/cores.rs', /(?<=fn grab[^]*?\b)\d\d+\.0/, '777.0', 'grab'],
    ['sim/tuning.rs', /(?<=FUSE: f32 = )[\d.]+/, '7.77', '1 literal'],
  ],
  'erebus-protocol': [
    ['look/graphics.rs', /(?<=scroll\()[\d.]+/, '7.7', 'material/screen'],
    ['view/models/mod.rs', /(?<=weapons::pistol.*?0x)\w{6}/, 'ff00ff', 'model/pistol'],
    ['view/models/vermin.rs', /(?<=SKITTER[^]*?&\[\[\d+, )\d+/, '277', 'model/skitter'],
    ['audio/effects/signals.rs', /(?<=fn menu_move[^]*?&\[)\d+/, '11', 'menu-move'],
    ['sim/tuning.rs', /(?<=ENEMIES:[^]*?health: )[\d.]+/, '77.7', '1 literal'],
    // The level fills a `OnceLock`.
    ['station/rooms/lift_dock.rs', /(?<=height: )[\d.]+/, (height) => `${height}1`, 'the game, resumed.*'],
  ],
};

for (const game of GAMES) {
  test(`${game} responds to dev`, async (t) => {
    const display = await screen(t, [320, 180]);
    const dev = watch(t, unpacked(game), display.env, nihilo, 'dev', ...SMALL);
    await dev.says(/ms {2}every recipe/);
    for (const [file, number, replacement, effect] of EDITS[game]) {
      const path = join(unpacked(game), 'src', file);
      const original = readFileSync(path);
      t.after(() => writeFileSync(path, original));
      dev.mark();
      edit(path, number, replacement);
      const line = new RegExp(`\\d+ ms {2}${effect}\n|Compiling`);
      t.diagnostic(`${file}: ${(await until(dev.said, (said) => line.test(said), line)).match(line)[0].trim()}`);
      assert.doesNotMatch(dev.said(), /Compiling|Running/);
    }
    await dev.stop();
  });

  test(`${game} exports files that other programs accept`, async () => {
    const out = vacant('export');
    run(unpacked(game), nihilo, 'export', out);
    const files = (ending) => readdirSync(out, { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => join(out, name));
    assert.ok(files('.wav').length > 25 && files('.png').length > 10 && (game === GAMES[0] || files('.gltf').length > 30));
    for (const file of files('.wav')) {
      assert.ok(Number(run(out, 'sh', '-c', 'sox "$0" -n stat 2>&1', file).match(/RMS +amplitude: +(\S+)/)[1]) > 0, file);
    }
    for (const file of files('.gltf')) {
      const externalResourceFunction = async (uri) => new Uint8Array(readFileSync(join(dirname(file), decodeURIComponent(uri))));
      const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), { externalResourceFunction });
      assert.deepEqual(issues.messages.filter((message) => message.severity <= 1).slice(0, 3), [], file);
    }
  });

  test(`every recipe of ${game} opens in the workbench`, async (t) => {
    const display = await screen(t, [1280, 760]);
    const bench = watch(t, unpacked(game), display.env, nihilo, 'workbench');
    const count = Number((await bench.says(/(\d+) to show/))[1]);
    display.focus();
    for (let opened = 1; opened <= count; opened++) {
      await until(bench.said, (said) => said.match(/0 numbers changed|\d+ edges/g)?.length === opened, `recipe ${opened}`);
      display.xdotool('key Down');
    }
    assert.ok(count > 40 && display.count((r, g, b) => Math.max(r, g, b) - Math.min(r, g, b) > 60) > 5000);
  });
}

test('code pasted from the workbench makes what its preview showed', async (t) => {
  const [{ game, source }, display] = [lab(), await screen(t, [1280, 760])];
  run(game, nihilo, 'export', 'before');
  const bench = watch(t, game, display.env, nihilo, 'workbench');
  const pastes = [];
  for (const [name, end] of [['paint', '.grain(0.02)'], ['block', '0.25)))'], ['tone', '.looped(0.5)']]) {
    await bench.says(new RegExp(`${name}: .* 0 numbers changed`));
    display.focus();
    display.xdotool('key v');
    await bench.says(new RegExp(`${name}: .* [1-9]\\d* numbers changed`));
    display.xdotool('key c key e');
    await bench.says(new RegExp(`Exported ${name}`));
    pastes.push([end, (await bench.says(new RegExp(`// ${name}\n([^]*?\n\\]\\))`)))[1]]);
    display.xdotool('key Down');
  }
  const exported = join(game, 'target/workbench/sounds/tone.wav');
  const tone = readFileSync(exported);
  writeFileSync(exported, 'edited');
  await until(() => display.xdotool('key e') && bench.said(), (said) => /Kept \S+tone\.wav/.test(said), 'the edited file to be kept');
  assert.equal(readFileSync(exported, 'utf8'), 'edited');
  writeFileSync(exported, tone);
  await bench.stop();
  for (const [end, paste] of pastes) edit(source, end, end + paste);
  run(game, nihilo, 'export', 'after');
  for (const file of ['materials/paint_color.png', 'materials/paint_normal.png', 'sounds/tone.wav', 'meshes/block.bin']) {
    const [before, previewed, pasted] = ['before', 'target/workbench', 'after'].map((place) => readFileSync(join(game, place, file)));
    assert.ok(pasted.equals(previewed) && !pasted.equals(before), file);
  }
});

/** The most that each template's whole web build may weigh, gzipped. */
const KILOBYTES = { '2d': 152, '3d': 245, platformer: 181, 'top-down': 183, cards: 193, shooter: 306, outdoor: 250 };

function makesAndShips(source, template) {
  test(`from ${source}, a new ${template} game runs, its zip plays from a sub-folder, and so does its package for Linux`, async (t) => {
    const game = vacant(`Zoë's <b>"${template}" & Co`);
    const name = `zoes-b-${template}-co`;
    run(scratch, installed(source), 'new', game, '--template', template);
    assert.match(readFileSync(join(game, 'Cargo.toml'), 'utf8'), source === 'git' ? /git = "file:/ : /patch\.crates-io/);
    const dev = watch(t, game, (await screen(t, [320, 180])).env, installed(source), 'dev', ...SMALL);
    await dev.says(/ms {2}the game/);
    await until(dev.report, (report) => report.tick > 0);
    await dev.stop();

    const summary = run(game, installed(source), 'web', '--zip');
    t.diagnostic(summary);
    const [download, icons] = [/downloads (\d+) KB/, /Icons +\d+ KB +(\d+) KB/].map((line) => Number(summary.match(line)[1]));
    assert.ok(download + icons <= KILOBYTES[template], summary);
    run(game, installed(source), 'audit');
    const site = folder('site');
    run(site, 'unzip', join(game, `${name}.zip`));
    const tab = await visit(t, `${(await serve(site)).url}?scene=start&quality=low`, TINY);
    await tab.until((report) => report.tick > 30);
    assert.equal(await tab.page.title(), basename(game));
    assert.equal(await tab.page.locator('b').count(), 0);
    await tab.page.close();

    const made = run(game, installed(source), 'package', 'linux').trim().split('\n').at(-1);
    const player = folder('a player');
    run(player, 'tar', '-xf', join(made, readdirSync(made).find((file) => file.endsWith('.tar.gz'))));
    assert.equal(JSON.parse(run(join(player, name), `./${name}`, '--headless', '--ticks=120')).tick, 120);
  });
}

for (const template of Object.keys(KILOBYTES)) makesAndShips('packages', template);

test('the desktop build plays, and names none of the folders that it was made in', () => {
  const game = vacant('moon-base');
  run(scratch, nihilo, 'new', game);
  const program = run(game, nihilo, 'build').trim().split('\n').at(-1);
  assert.equal(JSON.parse(run(game, program, '--headless', '--ticks=120')).tick, 120);
  for (const place of [scratch, `${homedir()}/`]) assert.ok(!readFileSync(program).includes(place), place);
});

test('from git, the tool and both games install and run', () => {
  // Cargo takes what it once compiled from a git URL for the same code, so a kept scratch folder must forget that.
  const marks = join(scratch, 'target/debug/.fingerprint');
  const isOurs = (name) => ['nihilo', ...GAMES].some((own) => name.startsWith(own));
  for (const name of existsSync(marks) ? readdirSync(marks).filter(isOurs) : []) vacant(`target/debug/.fingerprint/${name}`);
  install('git', '--git', pathToFileURL(snapshot('repository')).href, 'nihilo-cli', ...GAMES);
  for (const game of GAMES) playsHeadless('git', game);
});

for (const template of Object.keys(KILOBYTES)) makesAndShips('git', template);
