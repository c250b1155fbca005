// What a first visit downloads. Each budget is just above today's figure: raise one only for something worth its bytes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { TINY, serve, visit } from './support.js';

const BYTES = { 'reactor-panic': 180_000, 'erebus-protocol': 480_000 };

for (const [game, budget] of Object.entries(BYTES)) {
  test(`${game} downloads at most ${budget} bytes at gzip -9`, async (t) => {
    const site = await serve(`dist/${game}`);
    const tab = await visit(t, `${site.url}index.html?quality=low`, { ...TINY, serviceWorkers: 'block' });
    await tab.state('menu');
    await tab.page.keyboard.press('F9');
    await tab.page.waitForFunction(() => window.tap);
    const fetched = [...new Set(site.asked.map((url) => url.replace(/^\/sub|\?.*/g, '')))];
    assert.ok(fetched.some((name) => name.endsWith('mixer.js')), `${fetched}`);
    const bytes = fetched.reduce((sum, name) => sum + gzipSync(readFileSync(site.folder + name), { level: 9 }).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= budget, `${bytes} bytes`);
  });
}
