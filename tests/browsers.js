// A stock browser in a window, played with the X server's own mouse and keys. The test only looks through the page.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { blindfold, manualFrames, until, withWaits } from './support.js';
import { openScreen } from './x11.js';

const SCREEN = [800, 600];
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

function miniBrowser() {
  const folders = readdirSync('/usr/lib').flatMap((name) => ['4.0', '4.1'].map((version) => `/usr/lib/${name}/webkit2gtk-${version}`));
  return folders.map((folder) => `${folder}/MiniBrowser`).find(existsSync);
}

/** Each gives its program and flags. The test's server stands in for every other host, so none of them reaches the network. */
export const BROWSERS = {
  Chromium: (profile, { host }) => [
    process.env.CHROMIUM ?? 'chromium',
    `--user-data-dir=${profile}`,
    `--proxy-server=${host}`,
    `--window-size=${SCREEN}`,
    '--window-position=0,0',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--test-type',
    ...process.getuid() === 0 ? ['--no-sandbox'] : [],
  ],
  Firefox(profile, { hostname, port }) {
    const preferences = {
      'webgl.force-enabled': true,
      'browser.aboutwelcome.enabled': false,
      'browser.preonboarding.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'termsofuse.bypassNotification': true,
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    return ['firefox-esr', '--no-remote', '--profile', profile, '--width', SCREEN[0], '--height', SCREEN[1]];
  },
  WebKit: () => [miniBrowser(), `--geometry=${SCREEN.join('x')}`],
};

/** Runs in the page: counts what the devices do, and answers the test's questions. */
async function agent() {
  window.seen = { errors: [], keydown: 0, keyup: 0, mousedown: 0, mouseup: 0, wheel: 0, mousemove: 0 };
  for (const type of Object.keys(window.seen).slice(1)) addEventListener(type, () => window.seen[type]++, true);
  addEventListener('mousemove', (event) => { window.mouse = { x: event.clientX, y: event.clientY }; }, true);
  addEventListener('error', (event) => window.seen.errors.push(event.message));
  addEventListener('unhandledrejection', (event) => window.seen.errors.push(String(event.reason)));
  for (let body = 'null'; ;) {
    const question = await (await fetch('/agent', { method: 'POST', body })).text();
    const answer = (async () => ({ value: await (0, eval)(question) }))();
    body = JSON.stringify(await answer.catch((error) => ({ error: String(error) })));
  }
}

/** Serves dist/, with the agent and manual frames in each page. */
async function serveWithAgent(t) {
  const site = { waiting: undefined, answer: undefined };
  const server = createServer(async (request, response) => {
    if (request.url === '/agent') {
      site.answer = JSON.parse(await text(request));
      site.waiting = response;
      return server.emit('answer');
    }
    const path = join('dist', request.url.split('?')[0].replace(/\/$/, '/index.html'));
    if (!request.url.startsWith('/') || !existsSync(path)) return response.writeHead(404).end();
    const scripts = [manualFrames, blindfold, agent].map((script) => `(${script})();`).join('');
    const body = extname(path) === '.html' ? `${readFileSync(path)}<script>${scripts}</script>` : readFileSync(path);
    return response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening).unref());
  t.after(() => server.closeAllConnections());
  return {
    url: new URL(`http://127.0.0.1:${server.address().port}/`),
    /** Does what loads a page, and waits for that page's agent. */
    async load(act) {
      const greeting = once(server, 'answer', { signal: t.signal });
      act();
      await greeting;
    },
    async evaluate(call, given) {
      site.waiting.end(`(${call})(${JSON.stringify(given)})`);
      await once(server, 'answer', { signal: t.signal });
      if (site.answer.error) throw new Error(site.answer.error);
      return site.answer.value;
    },
  };
}

/** Opens `route` of dist/ in a fresh profile. Time passes only while the test waits for something. */
export async function openBrowser(t, name, route) {
  const screen = await openScreen(t, SCREEN);
  const profile = mkdtempSync(join(tmpdir(), 'nihilo-'));
  t.after(() => rmSync(profile, { recursive: true, maxRetries: 9 }));
  const { url, load, evaluate } = await serveWithAgent(t);
  const [program, ...flags] = BROWSERS[name](profile, url);
  await load(() => screen.start(program, [...flags, url + route], { HOME: profile }).stderr.resume());

  /** Acts, and waits for the page to hear it. */
  async function act(words, type) {
    const count = () => evaluate((type) => window.seen[type], type);
    const before = await count();
    screen.xdotool(words);
    await until(count, (now) => now > before, `the ${type} of ${words}`);
  }

  // With no window manager, the focus is given by hand. The page's corner is found from where it says the mouse is.
  const middle = { x: SCREEN[0] / 2, y: SCREEN[1] / 2 };
  await until(() => {
    screen.xdotool(`mousemove ${middle.x} ${middle.y + 1} mousemove ${middle.x} ${middle.y}`);
    return evaluate(() => window.mouse);
  }, Boolean, 'the mouse');
  screen.xdotool('search --sync --onlyvisible --name Reactor|Erebus windowfocus --sync');
  // WebKit opens a window that is larger than the screen, where the mouse cannot follow.
  const fits = () => evaluate(([width, height]) => innerWidth <= width && innerHeight <= height, SCREEN);
  if (!await fits()) screen.xdotool(`getwindowfocus windowsize ${SCREEN.join(' ')}`);
  await until(fits, Boolean, 'the window to fit the screen');
  await act('mousemove_relative 0 7', 'mousemove');
  const { x, y, width, height } = await evaluate(() => ({ ...window.mouse, width: innerWidth, height: innerHeight }));
  const pixel = (at) => `${Math.round(middle.x - x + at.x * width)} ${Math.round(middle.y + 7 - y + at.y * height)}`;

  const tab = withWaits({
    evaluate,
    act,
    xdotool: screen.xdotool,
    /** Puts a tablet's pen this many pixels from the middle of the screen. */
    async tablet(right, down) {
      const before = await evaluate(() => window.seen.mousemove);
      await screen.tablet([[middle.x + right, middle.y + down]]);
      await until(() => evaluate(() => window.seen.mousemove), (now) => now > before, 'the pen');
    },
    report: () => evaluate(() => window.nihilo?.report()),
    pass: (ticks) => evaluate((ticks) => window.frame(ticks * 1000 / 60), ticks),
    async point(at) {
      const isThere = (mouse) => Math.hypot(mouse.x - at.x * width, mouse.y - at.y * height) < 2;
      screen.xdotool(`mousemove ${pixel(at)}`);
      await until(() => evaluate(() => window.mouse), isThere, 'the mouse to arrive');
    },
    async click(label) {
      await tab.point(await tab.item(label));
      await act('click 1', 'mouseup');
    },
    reload: () => load(() => screen.xdotool('key F5')),
    /** The brightest of a few samples of the next frame. */
    light: () => evaluate(() => {
      window.sees = true;
      window.frame(1000 / 60);
      window.sees = false;
      const copy = new OffscreenCanvas(32, 18).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0, 32, 18);
      return Math.max(...copy.getImageData(0, 0, 32, 18).data.filter((_, place) => place % 4 < 3));
    }),
  });
  return tab;
}
