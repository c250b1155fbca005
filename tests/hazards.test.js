// What browsers and devices do to a game. These are the engine's, so the quicker game stands for both.
import assert from 'node:assert/strict';
import test from 'node:test';
import { LONG, TINY, manualFrames, serve, until, visit } from './support.js';

const site = await serve();
const game = `${site.url}reactor-panic/`;
const playing = `${game}?scene=start&mode=calm`;
const inPage = (tab, read, wanted) => until(() => tab.page.evaluate(read), wanted);
const hasNotice = (pattern) => (report) => report.notices?.filter((notice) => pattern.test(notice)).length === 1;

async function withSound(t, before) {
  const tab = await visit(t, playing, { ...TINY, before });
  await tab.state('playing');
  await tab.page.keyboard.press('KeyX');
  await until(tab.loudest, (peak) => peak > 0.01);
  return tab;
}

test('a hidden tab pauses and falls silent, and lost focus pauses', async (t) => {
  const tab = await withSound(t);
  const hide = (value) => tab.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
  await hide(true);
  const { tick } = await tab.state('paused');
  await inPage(tab, () => window.tap.context.state, (state) => state === 'suspended');
  await hide(false);
  await inPage(tab, () => window.tap.context.state, (state) => state === 'running');
  assert.equal((await tab.report()).tick, tick);
  await tab.click('Resume');
  await tab.state('playing');
  await tab.page.evaluate(() => dispatchEvent(new Event('blur')));
  await tab.state('paused');
});

test('sound resumes at any gesture, ignores the silent switch, and has no gap when the page stalls', async (t) => {
  const tab = await withSound(t, () => {
    navigator.audioSession = { type: 'auto' };
    window.AudioContext = class extends AudioContext {
      constructor() { super({ sampleRate: 96000 }); }
    };
  });
  assert.equal(await tab.page.evaluate(() => navigator.audioSession.type), 'playback');
  await tab.page.evaluate(() => window.tap.context.suspend());
  await tab.page.mouse.click(5, 90);
  await inPage(tab, () => window.tap.context.state === 'running' && window.tap.context.currentTime > 2, Boolean);
  const longestSilence = await tab.page.evaluate(() => {
    const end = window.tap.context.currentTime + 0.25;
    while (window.tap.context.currentTime < end);
    const samples = new Float32Array(32768);
    window.tap.getFloatTimeDomainData(samples);
    let run = 0;
    return samples.reduce((longest, sample) => Math.max(longest, run = sample ? 0 : run + 1), 0);
  });
  assert.ok(longestSilence < 8);
});

test('with no AudioWorklet and no storage the game plays, and says each once', async (t) => {
  const tab = await visit(t, game, {
    ...TINY,
    before: () => {
      delete BaseAudioContext.prototype.audioWorklet;
      Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
    },
  });
  await tab.click('Play');
  await tab.page.keyboard.press('KeyX');
  await tab.until(hasNotice(/plays in silence/));
  await tab.until(hasNotice(/progress cannot be kept/));
  await tab.state('playing');
});

test('full storage is reported, a newer save is left alone, and less motion is the default where asked for', async (t) => {
  const tab = await visit(t, `${game}?scene=settings`, {
    reducedMotion: 'reduce',
    before: () => {
      localStorage['reactor-panic.progress'] = 'nihilo progress reactor-panic 2\n{}';
      Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };
    },
  });
  await tab.until(hasNotice(/newer version/));
  await tab.click('Comfort');
  await tab.click('Flashes: Off');
  await tab.until(hasNotice(/settings cannot be kept/));
  assert.match(await tab.page.evaluate(() => localStorage['reactor-panic.progress']), /panic 2/);
});

test('full screen and vibration reach the browser', async (t) => {
  const before = () => { navigator.vibrate = (length) => { window.vibrated = length; }; };
  const tab = await visit(t, `${game}?scene=settings&quality=low`, { hasTouch: true, before });
  await tab.tap('Picture');
  await tab.tap('Full screen');
  await inPage(tab, () => Boolean(document.fullscreenElement), Boolean);
  await tab.page.goto(`${game}?scene=crisis&seed=1`);
  await tab.state('playing');
  await tab.touch('touchStart', { x: 0.02, y: 0.5 });
  await tab.touch('touchEnd');
  await inPage(tab, () => window.vibrated, (length) => length > 0);
});

for (const [name, scene] of [['reactor-panic', 'calm'], ['erebus-protocol', 'room-lift-dock']]) {
  test(`${name} keeps to WebGL2's minimums, and its picture returns after a lost context`, name === 'reactor-panic' ? {} : LONG, async (t) => {
    function leastDevice() {
      const gl = WebGL2RenderingContext.prototype;
      const check = (method, isFine) => {
        const original = gl[method];
        gl[method] = function (...given) {
          const result = original.apply(this, given);
          if (!this.isContextLost() && !isFine(given, this)) console.error(`${method} asks too much: ${given}`);
          return result;
        };
      };
      const { getParameter } = gl;
      gl.getParameter = function (name) {
        return [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].includes(name) ? 2048 : getParameter.call(this, name);
      };
      const { getExtension } = gl;
      window.loser = (context) => getExtension.call(context, 'WEBGL_lose_context');
      gl.getExtension = () => null;
      gl.getSupportedExtensions = () => [];
      for (const method of ['texImage2D', 'texImage3D', 'texStorage2D', 'texStorage3D', 'renderbufferStorageMultisample']) {
        check(method, (given) => Math.max(given[3], given[4]) <= 2048);
      }
      check('drawArrays', (_, context) => context.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE);
      check('shaderSource', ([, source]) => source.includes('precision highp float'));
      check('linkProgram', ([program], context) => {
        const uniforms = Array.from({ length: context.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, place) => context.getActiveUniform(program, place));
        return uniforms.reduce((sum, { size, type }) => sum + size * (type === gl.FLOAT_MAT4 ? 4 : 1), 0) <= 224;
      });
    }
    const url = `${site.url}${name}/?scene=${scene}&seed=1&quality=high`;
    const tab = await visit(t, url, { viewport: { width: 2200, height: 120 }, before: [manualFrames, leastDevice] });
    await tab.page.evaluate(async () => {
      await window.loaded();
      window.frame(100);
      const canvas = document.querySelector('canvas');
      const context = canvas.getContext('webgl2');
      window.picture = () => {
        window.frame(0);
        const pixels = new Uint8Array(4 * canvas.width);
        context.readPixels(0, 30, canvas.width, 1, context.RGBA, context.UNSIGNED_BYTE, pixels);
        return pixels.reduce((sum, value) => sum + value) - 255 * canvas.width;
      };
      dispatchEvent(new Event('blur'));
      window.frame(250);
      // Until all that has come into view is baked, a frame draws only its menu over the last picture.
      while (window.nihilo.report().draws <= 2) await new Promise((resume) => setTimeout(resume, 50, window.frame(0)));
      window.before = window.picture();
      const loser = window.loser(context);
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext(), 50));
      await new Promise((restored) => {
        canvas.addEventListener('webglcontextrestored', restored);
        loser.loseContext();
      });
    });
    await inPage(tab, () => window.before > 0 && window.picture() === window.before, Boolean);
    assert.equal((await tab.state('paused')).tick, 6);
  });
}

for (const [ratio, width, sharp] of [[1.25, 641, 801], [3, 400, 1200], [3, 2000, 4096]]) {
  test(`at pixel ratio ${ratio} and width ${width} the canvas is sharp or capped, survives having no size, and taps land`, ratio === 3 ? LONG : {}, async (t) => {
    const tab = await visit(t, `${game}?quality=low`, { viewport: { width, height: 360 }, deviceScaleFactor: ratio });
    await tab.item('Play');
    assert.equal(await tab.page.evaluate(() => document.querySelector('canvas').width), sharp);
    await tab.page.evaluate(async () => {
      for (const width of ['0', '']) {
        document.querySelector('canvas').style.width = width;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    });
    await tab.click('Play');
    await tab.state('playing');
  });
}

for (const setting of ['Screen shake', 'Flashes', 'Screen warp']) {
  test(`switching off ${setting} changes the meltdown`, LONG, async (t) => {
    const tab = await visit(t, `${game}?scene=settings`, TINY);
    await tab.item('Comfort');
    await tab.page.evaluate(() => [...document.querySelectorAll('button')].find((item) => item.innerText === 'Comfort').click());
    await tab.item(setting);
    await tab.page.evaluate((setting) => [...document.querySelectorAll('button')].find((item) => item.innerText.startsWith(setting)).click(), setting);
    await tab.page.addInitScript(manualFrames);
    const burst = async () => {
      await tab.page.goto(`${game}?scene=meltdown&seed=1&quality=medium`);
      return tab.page.evaluate(async () => {
        await window.loaded();
        for (let frame = 0; frame < 11; frame++) window.frame(250);
        return document.querySelector('canvas').toDataURL();
      });
    };
    const [calmed, again] = [await burst(), await burst()];
    await tab.page.evaluate(() => localStorage.clear());
    assert.ok(calmed === again && calmed !== await burst());
  });
}

test('the meltdown flashes at most three times in any second', LONG, async (t) => {
  const tab = await visit(t, `${game}?scene=meltdown&seed=1`, { ...TINY, before: manualFrames });
  const frames = await tab.page.evaluate(async () => {
    await window.loaded();
    const copy = new OffscreenCanvas(320, 180).getContext('2d', { willReadFrequently: true });
    const light = (value) => (value / 255) ** 2.2;
    return Array.from({ length: 300 }, () => {
      window.frame(1000 / 60);
      copy.drawImage(document.querySelector('canvas'), 0, 0);
      // A third of each side is about the ten degrees of view that WCAG 2.3.1 measures over.
      return Array.from({ length: 25 }, (_, block) => {
        const { data } = copy.getImageData((block % 5) * 53, Math.floor(block / 5) * 30, 106, 60);
        const weights = [0.2126, 0.7152, 0.0722, 0];
        return data.reduce((sum, value, place) => sum + light(value) * weights[place % 4], 0) / (106 * 60);
      });
    });
  });
  let seen = 0;
  for (let block = 0; block < 25; block++) {
    // A swing of a tenth over a quarter of the block moves its mean by this much; two opposed swings are a flash.
    const swings = [];
    let [extreme, rising] = [frames[0][block], undefined];
    frames.forEach(({ [block]: now }, frame) => {
      if (now > extreme === rising) extreme = now;
      else if (Math.abs(now - extreme) >= 0.025) [extreme, rising] = [now, now > extreme, swings.push(frame)];
    });
    assert.ok(swings.every((frame, place) => place < 7 || frame - swings[place - 7] > 60), `block ${block}: ${swings}`);
    seen += swings.length;
  }
  assert.ok(seen > 25, 'the burst itself must be seen');
});
