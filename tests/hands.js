// A player's hands in Erebus Protocol. Each can `turn(right, down)` in radians, `walk(metres)`, `use(until)`, `fire()`,
// `reload()` and `changeWeapon()`.

/** With the pointer locked at this pixel. */
export function mouseAndKeys(tab, x, y) {
  const { keyboard, mouse } = tab.page;
  return {
    async turn(right, down = 0) {
      x += Math.round(right / 0.0022);
      y += Math.round(down / 0.0022);
      await mouse.move(x, y, { steps: Math.ceil(Math.hypot(right, down) * 2) });
    },
    async walk(metres) {
      await keyboard.down('KeyW');
      await tab.ticks(Math.min(Math.ceil(metres * 13), 15));
      await keyboard.up('KeyW');
    },
    async use(done) {
      await keyboard.down('KeyE');
      await done();
      await keyboard.up('KeyE');
    },
    fire: () => mouse.down().then(() => mouse.up()),
    reload: () => keyboard.press('KeyR'),
    changeWeapon: () => mouse.wheel(0, -100),
  };
}

export function thumbs(tab) {
  const offset = (from, x, y) => ({ x: from.x + x / tab.page.viewportSize().width, y: from.y + y / tab.page.viewportSize().height });
  const button = async (label) => (await tab.report()).buttons.find((button) => button.label === label);
  async function stroke(from, to, meanwhile) {
    await tab.touch('touchStart', from);
    if (to) await tab.touch('touchMove', to);
    await meanwhile?.();
    await tab.touch('touchEnd');
  }
  return {
    async turn(right, down = 0) {
      const strokes = Math.ceil(Math.hypot(right, down) / 0.8);
      const from = { x: right > 0 ? 0.5 : 0.85, y: 0.4 };
      for (let left = strokes; left > 0; left--) await stroke(from, offset(from, right / strokes / 0.0055, down / strokes / 0.0055));
    },
    walk: (metres) => stroke({ x: 0.2, y: 0.8 }, offset({ x: 0.2, y: 0.8 }, 0, -Math.min(50, 14 + metres * 36)), () => tab.ticks(15)),
    use: async (done) => stroke(await button('Use'), undefined, done),
    fire: async () => stroke(await button('Fire')),
    reload: async () => stroke(await button('Reload')),
    changeWeapon: async () => stroke(await button('Next weapon')),
    pause: () => stroke(offset({ x: 1, y: 0 }, -22, 22)),
  };
}
