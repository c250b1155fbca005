// Passes keys, pointers and pads to the game.

/** In the order of the Gamepad standard's mapping. */
const PAD_BUTTONS = 'South East West North L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right'.split(' ');
const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'];
const POINTER_PHASES = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);
/** A trackpad sends a stream of wheel events for one stroke. */
const WHEEL_GAP_MS = 120;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(call: (page: import('./game.js').Page) => void) => void} tell
 * @param {() => void} onGesture
 */
export function listen(canvas, tell, onGesture) {
  /** @param {string} name @param {boolean} down */
  const button = (name, down) => tell((page) => page.button(name, down));
  const interrupt = () => tell((page) => page.interrupt());
  const locked = () => document.pointerLockElement === canvas;
  let wantsLock = false;
  let usesMouse = !matchMedia('(pointer: coarse)').matches;
  let lastWheel = -Infinity;
  /** @type {boolean[]} */
  let padHeld = [];

  addEventListener('keydown', (event) => {
    onGesture();
    // The browser keeps its shortcuts and function keys, and Tab while the mouse is free.
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code)) return;
    if (event.code !== 'Tab' || locked()) event.preventDefault();
    if (!event.repeat) button(event.code, true);
  });
  addEventListener('keyup', (event) => button(event.code, false));

  POINTER_PHASES.forEach((type, phase) => canvas.addEventListener(type, (event) => {
    const touch = event.pointerType !== 'mouse';
    // A finger counts as a gesture only as it lifts.
    if (type === (touch ? 'pointerup' : 'pointerdown')) onGesture();
    if ((locked() && !touch) || (type === 'pointerdown' && event.button)) return;
    if (type === 'pointerdown') {
      usesMouse = !touch;
      // Or else a tap is repeated as a click, which fires while the mouse is locked.
      if (touch) event.preventDefault();
      // While the mouse is locked, capturing a finger throws.
      if (!locked()) canvas.setPointerCapture(event.pointerId);
      focus();
      if (wantsLock) lock();
    }
    const [x, y] = [event.clientX / canvas.clientWidth, event.clientY / canvas.clientHeight];
    tell((page) => page.pointer(event.pointerId, phase, x, y, touch));
  }));
  addEventListener('mousedown', (event) => {
    if ((locked() || event.button) && MOUSE_BUTTONS[event.button]) button(MOUSE_BUTTONS[event.button], true);
  });
  addEventListener('mouseup', (event) => button(MOUSE_BUTTONS[event.button] ?? '', false));
  addEventListener('mousemove', (event) => locked() && tell((page) => page.look(event.movementX, event.movementY)));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    if (!event.deltaY || event.timeStamp - lastWheel < WHEEL_GAP_MS) return;
    lastWheel = event.timeStamp;
    for (const down of [true, false]) button(event.deltaY < 0 ? 'WheelUp' : 'WheelDown', down);
  }, { passive: false });

  addEventListener('blur', interrupt);
  addEventListener('gamepaddisconnected', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  document.addEventListener('pointerlockchange', () => {
    if (wantsLock && !locked()) interrupt();
    if (locked() && !wantsLock) document.exitPointerLock();
  });

  async function lock() {
    // With no gesture behind it, as when a link starts a scene, the first click asks instead.
    if (!usesMouse || navigator.userActivation?.isActive === false) return;
    try {
      await canvas.requestPointerLock({ unadjustedMovement: true })?.catch((refusal) => {
        if (refusal.name !== 'NotSupportedError') throw refusal;
        return canvas.requestPointerLock();
      });
    } catch {
      interrupt();
    }
  }

  function readPads() {
    try {
      return navigator.getGamepads().flatMap((pad) => pad ?? []);
    } catch {
      // Plain HTTP has no pads, and a page that frames the game can forbid them.
      return [];
    }
  }

  return {
    /** @param {boolean} wanted */
    capture(wanted) {
      wantsLock = wanted;
      // Later, because a refusal calls the game, which is in the middle of this call.
      if (wanted) queueMicrotask(lock);
      else if (locked()) document.exitPointerLock();
    },
    /** @param {number} seconds */
    rumble(seconds) {
      const duration = Math.round(seconds * 1000);
      const pads = readPads();
      if (!pads.length) navigator.vibrate?.(duration);
      for (const pad of pads) pad.vibrationActuator?.playEffect('dual-rumble', { duration, strongMagnitude: 0.7 }).catch(() => {});
    },
    pollPads() {
      const pads = readPads();
      const held = PAD_BUTTONS.map((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
      held.forEach((down, index) => {
        if (down === Boolean(padHeld[index])) return;
        usesMouse = false;
        if (navigator.userActivation?.hasBeenActive !== false) onGesture();
        button(`Pad${PAD_BUTTONS[index]}`, down);
      });
      padHeld = held;
      const axis = (/** @type {number} */ index) => pads.reduce((sum, pad) => sum + (pad.axes[index] ?? 0), 0);
      if (pads.length) tell((page) => page.sticks(axis(0), axis(1), axis(2), axis(3)));
    },
  };
}
