// However a page fails to start, it says why in a player's words, and what to do.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { TINY, serve, visit } from './support.js';

const GAME = 'dist/reactor-panic';
const code = readdirSync(GAME).find((name) => !name.includes('.'));
const packed = `${code}/${readdirSync(`${GAME}/${code}`).find((name) => name.endsWith('.bin'))}`;
const bytes = (name) => readFileSync(`${GAME}/${name}`);
const SIGN_IN = '<!doctype html><title>Sign in to this network</title>';
const ADVICE = /reload the page|try another|put its folder|open the game in/i;

async function explains(tab, cause) {
  const { error } = await tab.state('failed');
  const shown = await tab.frame.evaluate(() => document.elementFromPoint(50, 50).innerText);
  assert.equal(shown, error);
  assert.match(shown, cause);
  assert.match(shown, ADVICE);
  // The browser has its own words for it.
  tab.errors.length = 0;
}

/** What the page must say, the files that the host gets wrong, and what the browser lacks. */
const CASES = {
  'the first script is missing': [/did not download/, { [`${code}/page.js`]: '' }],
  'a script that it imports is missing': [/did not download/, { [`${code}/game.js`]: '' }],
  'a script is cut': [/damaged/, { [`${code}/page.js`]: bytes(`${code}/page.js`).subarray(0, 1000) }],
  "the Workers' script is missing": [/pictures and sounds/, { [`${code}/baker.js`]: '' }],
  'the game is missing': [/answered 404/, { [packed]: '' }],
  'the game is cut': [/cut short/, { [packed]: bytes(packed).subarray(0, 50_000) }],
  'the network wants a sign-in': [/not a game/, { [packed]: SIGN_IN }],
  'there is no WebGL2': [/needs WebGL2/, {}, () => { HTMLCanvasElement.prototype.getContext = () => null; }],
  'WebAssembly is off': [/needs WebAssembly, which is switched off/, {}, () => { delete window.WebAssembly; }],
  'there is no SIMD': [/SIMD\. Update/, {}, () => {
    WebAssembly.compile = async () => { throw new WebAssembly.CompileError('invalid value type 0x7b'); };
  }],
  'memory runs out': [/ran out of memory/, {}, () => {
    WebAssembly.instantiate = async () => { throw new RangeError('WebAssembly.instantiate(): Out of memory'); };
  }],
  'the game panics': [/Something went wrong[^]*shader does not compile/, {}, () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) { shaderSource.call(this, shader, `${source}?`); };
  }],
};

for (const [name, [cause, pages, before]] of Object.entries(CASES)) {
  test(name, async (t) => explains(await visit(t, (await serve(GAME, pages)).url, { ...TINY, before }), cause));
}

test('the connection drops in the middle of the game, and Reload then works', async (t) => {
  let drops = true;
  const server = createServer((request, response) => {
    const name = request.url.slice(1) || 'index.html';
    const type = { js: 'text/javascript', html: 'text/html' }[name.split('.').at(-1)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': bytes(name).length });
    if (name === packed && drops) response.write(bytes(name).subarray(0, 50_000), () => response.destroy());
    else response.end(bytes(name));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening).unref());
  const tab = await visit(t, `http://127.0.0.1:${server.address().port}/`, TINY);
  await explains(tab, /Check your connection/);
  drops = false;
  await Promise.all([tab.page.waitForEvent('load'), tab.page.click('text="Reload"')]);
  await tab.item('Play');
});

test('the page is opened as a file', async (t) => {
  await explains(await visit(t, pathToFileURL(`${GAME}/index.html`).href, TINY), /from a file/);
});

test('the frame has no origin', async (t) => {
  const site = await serve(GAME, { 'host.html': '<link rel=icon href=data:,><iframe src=index.html sandbox=allow-scripts></iframe>' });
  const tab = await visit(t, `${site.url}host.html`, TINY);
  [, tab.frame] = tab.page.frames();
  await explains(tab, /does not let it load/);
});

test('JavaScript is off', async (t) => {
  const tab = await visit(t, (await serve(GAME)).url, { ...TINY, javaScriptEnabled: false });
  assert.match(await tab.page.evaluate(() => document.elementFromPoint(50, 50).innerText), /needs JavaScript\. Switch it on/);
});

test('a download that stalls is spoken of in the end', async (t) => {
  const before = () => { window.fetch = () => new Promise(() => {}); };
  const tab = await visit(t, (await serve(GAME)).url, { ...TINY, before });
  await tab.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  assert.match(await tab.page.innerText('#card'), ADVICE);
});
