// An X server of the test's own, and ways to act there as real devices do.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';

const [QUERY_EXTENSION, GET_INPUT_FOCUS, FAKE_INPUT, MOTION] = [98, 43, 2, 6];

/** Moves the pointer through `places` as a tablet does. xdotool only warps it, which no device reports. */
async function tablet(number, places) {
  const socket = connect(`/tmp/.X11-unix/X${number}`);
  const answers = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function read(length) {
    while (unread.length < length) unread = Buffer.concat([unread, (await answers.next()).value]);
    const bytes = unread.subarray(0, length);
    unread = unread.subarray(length);
    return bytes;
  }
  socket.write(Buffer.of(0x6c, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  await read((await read(8)).readUInt16LE(6) * 4);
  socket.write(Buffer.of(QUERY_EXTENSION, 0, 4, 0, 5, 0, 0, 0, ...Buffer.from('XTEST\0\0\0')));
  const extension = (await read(32))[9];
  for (const [x, y] of places) {
    const request = Buffer.alloc(36);
    request.set([extension, FAKE_INPUT, 9, 0, MOTION]);
    request.writeInt16LE(x, 24);
    request.writeInt16LE(y, 26);
    socket.write(Buffer.of(...request, GET_INPUT_FOCUS, 0, 1, 0));
    await read(32);
  }
  socket.destroy();
}

/** The server and whatever is started on it end with the test. */
export async function openScreen(t, [width, height]) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset']);
  const number = String(await once(server.stdout, 'data')).trim();
  const env = { ...process.env, DISPLAY: `:${number}`, ALSA_CONFIG_PATH: '/dev/null' };
  const children = [server];
  async function close() {
    for (const child of children.splice(0).reverse()) if (child.kill()) await once(child, 'exit');
  }
  t.after(close);
  return {
    close,
    start(program, words, more = {}) {
      children.push(spawn(program, words, { env: { ...env, ...more } }));
      return children.at(-1);
    },
    xdotool: (words) => String(execFileSync('xdotool', words.split(' '), { env, timeout: 120_000 })),
    clipboard: () => String(spawnSync('xclip', ['-out', '-selection', 'clipboard'], { env }).stdout),
    layout: (name) => execFileSync('setxkbmap', [name], { env }),
    type: (text) => execFileSync('xdotool', ['type', text], { env: { ...env, LC_ALL: 'C.UTF-8' }, timeout: 120_000 }),
    tablet: (places) => tablet(number, places),
  };
}
