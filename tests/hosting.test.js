// Offline play, updates, frames and pads, for both games.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import test from 'node:test';
import ts from 'typescript';
import { LONG, TINY, serve, until, visit } from './support.js';

const GAMES = { 'reactor-panic': 'Play', 'erebus-protocol': 'New game' };
const isControlled = (tab) => until(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)), Boolean);

function fakePad() {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0.12, -0.1, 0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

async function padPress(tab, names) {
  for (const name of names.split(' ')) {
    await tab.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, { A: 0, B: 1, Start: 9, Down: 13, Left: 14 }[name]);
  }
}

async function padChoose(tab, label) {
  await tab.item(label);
  for (let { menu } = await tab.report(); !menu.items[menu.focus].label.startsWith(label); { menu } = await tab.report()) {
    await padPress(tab, 'Down');
  }
  await padPress(tab, 'A');
}

for (const [game, play] of Object.entries(GAMES)) {
  const sampled = game === 'reactor-panic' ? {} : LONG;
  test(`${game} is installable, starts with the server stopped, and plays by pad alone`, sampled, async (t) => {
    const site = await serve();
    const tab = await visit(t, `${site.url}${game}/?quality=low`, { ...TINY, before: fakePad });
    await isControlled(tab);
    const manifest = await tab.devtools.send('Page.getAppManifest');
    assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], 'fullscreen']);
    for (const side of [180, 192, 512]) assert.equal(readFileSync(`dist/${game}/icon-${side}.png`).readUInt32BE(16), side);
    site.stop();
    await tab.page.goto(`${site.url}${game}/?quality=low&from=elsewhere`);

    await tab.item(play);
    const { nodes } = await tab.devtools.send('Accessibility.getFullAXTree');
    assert.ok(nodes.some((node) => node.role?.value === 'button' && node.name.value === play));
    await padChoose(tab, 'Settings');
    await padChoose(tab, 'Sound');
    await padPress(tab, 'Left');
    await tab.item('Music: 9');
    assert.match(await tab.page.textContent('#live'), /^Music: 9/);
    await padPress(tab, 'B B');
    await padChoose(tab, play);
    await tab.state('playing');
    await padPress(tab, 'Start');
    await padChoose(tab, 'Resume');
    await tab.state('playing');
    await tab.page.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    });
    await tab.state('paused');
    await tab.page.evaluate(fakePad);
    await padChoose(tab, 'Resume');
    await tab.state('playing');
    assert.ok((await tab.page.evaluate(() => Object.keys(localStorage))).every((key) => key.startsWith(`${game}.`)));
  });

  test(`${game} plays in a sandboxed frame on another origin`, sampled, async (t) => {
    const source = `${(await serve()).url.replace('127.0.0.1', 'localhost')}${game}/index.html?quality=low`;
    const host = await serve('dist', {
      'index.html': `<link rel=icon href=data:,><body style=margin:0><iframe src="${source}" width=320 height=180
        style=border:0 sandbox="allow-scripts allow-same-origin allow-pointer-lock"></iframe>`,
    });
    const tab = await visit(t, host.url, TINY);
    [, tab.frame] = tab.page.frames();
    await tab.click(play);
    await tab.state('playing');
    await until(tab.loudest, (peak) => peak > 0.005);
    await tab.page.keyboard.press('KeyP');
    await tab.state('paused');
  });
}

test('the front page opens offline, and leads to a game that has been played', async (t) => {
  const site = await serve();
  const tab = await visit(t, site.url, TINY);
  await isControlled(tab);
  await tab.page.click('text=Reactor Panic');
  const worker = () => tab.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL).catch(() => undefined);
  await until(worker, (url) => url.includes('reactor-panic'));
  site.stop();
  await tab.page.goto(site.url);
  assert.deepEqual(await tab.page.$$eval('img', (images) => images.map((image) => image.naturalWidth)), [1200, 192, 1200, 192]);
  await tab.page.click('text=Reactor Panic');
  await tab.item('Play');
});

test('a host that knows only the commonest extensions is enough, offline too', LONG, async (t) => {
  const names = readdirSync('dist', { recursive: true }).filter((name) => !/\.(html|js|png|bin)$/.test(name));
  const site = await serve('dist', Object.fromEntries(names.map((name) => [name, ''])));
  const tab = await visit(t, `${site.url}reactor-panic/?quality=low`, TINY);
  await tab.item('Play');
  await isControlled(tab);
  site.stop();
  await tab.page.reload();
  await tab.item('Play');
  // The browser notes the manifest that it was refused.
  tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !/manifest|Failed to load resource/i.test(error)));
});

test('a new build arrives by the second load, whole, with saves kept', LONG, async (t) => {
  const site = await serve('dist/reactor-panic');
  const tab = await visit(t, site.url, TINY);
  await isControlled(tab);
  await tab.page.evaluate(() => {
    localStorage.kept = 'yes';
  });
  // The other game stands in for a build in which every file has changed.
  site.folder = 'dist/erebus-protocol';
  await tab.page.reload();
  await tab.item('Play');
  const code = readdirSync(site.folder).find((name) => !name.includes('.'));
  // It asks for nothing meanwhile: in Chromium, a request just as the workers change places holds the new one back for minutes.
  const hasTakenOver = async (code) => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active.state === 'activated' && Boolean(await caches.match(`${code}/game.bin`));
  };
  await until(() => tab.page.evaluate(hasTakenOver, code), Boolean);
  await tab.page.reload();
  await tab.item('New game');
  assert.equal(await tab.page.evaluate(() => localStorage.kept), 'yes');
});

/** What a script says, whatever its spacing and comments. */
function syntax(path) {
  const tree = (node) => {
    const children = [];
    ts.forEachChild(node, (child) => { children.push(tree(child)); });
    return [ts.SyntaxKind[node.kind], node.operator, ...children.length ? children : [node.text]];
  };
  return tree(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest));
}

test('each script means the same once it is bundled and minified', () => {
  const code = `dist/reactor-panic/${readdirSync('dist/reactor-panic').find((name) => !name.includes('.'))}`;
  // One is filled in as it is built, and the other goes only with a game that has a text field.
  const others = ['offline.js', 'typing.js'];
  const built = ['page.js', 'baker.js', 'mixer.js'].map((name) => JSON.stringify(syntax(`${code}/${name}`))).join();
  for (const name of readdirSync('crates/shell/web').filter((name) => name.endsWith('.js') && !others.includes(name))) {
    // The page's modules are bundled, so they have lost their imports and exports.
    const statements = syntax(`crates/shell/web/${name}`).slice(2, -1).filter(([kind]) => kind !== 'ImportDeclaration');
    const kept = statements.map((parts) => JSON.stringify(parts.filter((part) => part?.[0] !== 'ExportKeyword')));
    assert.ok(kept.length > 0 && built.includes(kept.join()), name);
  }
});
