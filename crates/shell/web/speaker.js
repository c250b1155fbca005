// Starts the mixer at the first gesture, and keeps it running while the page is seen.

/** A browser's first AudioContext blocks the page while its sound service starts. This starts that without blocking. */
export function startSoundService() {
  navigator.mediaDevices?.enumerateDevices().catch(() => {});
}

/**
 * @param {BufferSource} wasm
 * @param {(call: (page: import('./game.js').Page) => void) => void} tell
 */
export function openSpeaker(wasm, tell) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {MessagePort | undefined} */
  let port;
  let started = false;
  let closed = false;

  function giveUp() {
    tell((page) => page.listening(false));
    tell((page) => page.notice('This page cannot play sound, so the game plays in silence.'));
  }

  async function start() {
    // Without this, an iPhone's silent switch mutes the game.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = 'playback';
    context = new AudioContext();
    await context.audioWorklet.addModule(new URL('mixer.js', import.meta.url));
    const node = new AudioWorkletNode(context, 'mixer', {
      numberOfInputs: 0, outputChannelCount: [2], processorOptions: { wasm },
    });
    node.onprocessorerror = giveUp;
    node.connect(context.destination);
    port = node.port;
    tell((page) => page.listening(true));
  }

  /** A refusal is no matter: the next gesture asks again. */
  const follow = () => (document.hidden || closed ? context?.suspend() : context?.resume())?.catch(() => {});
  document.addEventListener('visibilitychange', follow);

  return {
    wake() {
      if (!started) start().catch(giveUp);
      started = true;
      if (context?.state !== 'running') follow();
    },
    close() {
      closed = true;
      follow();
    },
    /** @param {Uint8Array<ArrayBuffer>} command */
    send: (command) => port?.postMessage(command, [command.buffer]),
  };
}
