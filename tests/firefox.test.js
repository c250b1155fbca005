// Playwright cannot drive a stock Firefox, so a page of the test's own frames each game and sends back what it sees.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { LONG, headless, serve, until } from './support.js';

async function watch(source) {
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { src: source, width: 320, height: 180 }));
  await new Promise((loaded) => { frame.onload = loaded; });
  const inner = frame.contentWindow;
  const next = inner.requestAnimationFrame.bind(inner);
  let light = 0;
  // A canvas can be read only just after the game has drawn on it.
  inner.requestAnimationFrame = (draw) => next((time) => {
    draw(time);
    if (inner.nihilo.report().state !== 'playing' || light > 100) return;
    const copy = new OffscreenCanvas(32, 18).getContext('2d');
    copy.drawImage(inner.document.querySelector('canvas'), 0, 0, 32, 18);
    light = Math.max(...copy.getImageData(0, 0, 32, 18).data.filter((_, place) => place % 4 < 3));
  });
  while (!['over', 'failed'].includes(inner.nihilo?.report().state)) await new Promise((resume) => setTimeout(resume, 200));
  await fetch(`seen?${encodeURIComponent(JSON.stringify({ ...inner.nihilo.report(), light }))}`);
}

const preferences = ({ hostname, port }) => ({
  'webgl.force-enabled': true,
  // The test's server stands in for every other host, so that Firefox's own services stay off the network.
  'network.proxy.type': 1,
  'network.proxy.http': hostname,
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': hostname,
  'network.proxy.ssl_port': Number(port),
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
});

for (const [game, bot] of [['reactor-panic', 'expert'], ['erebus-protocol', 'seal']]) {
  test(`${game} draws in Firefox, and reaches the desktop's hash`, LONG, async (t) => {
    const source = `${game}/?autoplay=${bot}&seed=1&ticks=600&quality=medium`;
    const site = await serve('dist', { 'index.html': `<body><script>(${watch})('${source}')</script>` });
    const profile = mkdtempSync(join(tmpdir(), 'nihilo-'));
    const lines = Object.entries(preferences(new URL(site.url))).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset']);
    const env = { ...process.env, HOME: profile, DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}` };
    const firefox = spawn('firefox-esr', ['--no-remote', '--profile', profile, site.url], { env, stdio: 'ignore' });
    t.after(async () => {
      firefox.kill();
      await once(firefox, 'exit');
      screen.kill();
      rmSync(profile, { recursive: true, maxRetries: 9 });
    });
    const answer = await until(() => site.asked.find((url) => url.includes('seen?')), Boolean, 'Firefox');
    const { state, error, hash, light } = JSON.parse(decodeURIComponent(answer.split('?')[1]));
    assert.deepEqual([state, hash], ['over', headless(game, `--autoplay=${bot}`, '--seed=1', '--ticks=600').hash], error);
    assert.ok(light > 100, `the brightest sample is ${light}`);
  });
}
