// What an app does in place of the browser, through Capacitor's plugins. Only `nihilo package` adds this to a page.

/**
 * @typedef {object} Bridge What Capacitor puts in the page before any script runs.
 * @property {(plugin: string, method: string, options?: object) => Promise<any>} nativePromise
 * @property {(plugin: string, event: string, listener: (data: any) => void) => unknown} addListener
 */

const { Capacitor: bridge } = /** @type {{ Capacitor?: Bridge }} */ (window);
/** What both systems answer when the player closes the sheet. */
const CANCELLED = 'Share canceled';
const NOT_SAVED = 'Your progress cannot be kept: {cause}.';
const NOT_SHARED = 'No copy was made: {cause}.';

/** @param {Bridge} bridge @returns {import('../game.js').Phone} */
function connect({ nativePromise: call, addListener: listen }) {
  /** @type {(phrase: string, cause: Error) => void} */
  let warn = () => {};

  /** The app's preferences, which the system backs up and never clears, as it may a web view's storage. */
  async function openStore() {
    /** @type {{ keys: string[] }} */
    const { keys } = await call('Preferences', 'keys');
    const stored = await Promise.all(keys.map((key) => call('Preferences', 'get', { key })));
    /** Read ahead, because the game cannot wait for each answer. @type {Map<string, string | undefined>} */
    const texts = new Map(keys.map((key, place) => [key, stored[place].value ?? undefined]));
    return {
      read: (/** @type {string} */ key) => texts.get(key),
      /** @param {string} key @param {string | undefined} value */
      write(key, value) {
        texts.set(key, value);
        call('Preferences', value === undefined ? 'remove' : 'set', { key, value }).catch((cause) => warn(NOT_SAVED, cause));
      },
    };
  }

  /** A web view cannot download, so the file goes to the system's share sheet. @param {string} path @param {string} data */
  async function share(path, data) {
    const { uri } = await call('Filesystem', 'writeFile', { path, data, directory: 'CACHE', encoding: 'utf8' });
    await call('Share', 'share', { files: [uri] });
  }

  return {
    openStore,
    adapt(host, tell, translated) {
      let wantsBack = false;
      let isFullScreen = true;
      const interrupt = () => tell((page) => page.interrupt());
      const placeBars = () => call('SystemBars', isFullScreen ? 'hide' : 'show');
      warn = (phrase, { message }) => tell((page) => page.notice(translated(phrase).replace('{cause}', () => message)));

      // Android first says that it has paused, and iOS that it is no longer active.
      listen('App', 'pause', interrupt);
      listen('App', 'appStateChange', ({ isActive }) => (isActive ? placeBars() : interrupt()));
      listen('App', 'backButton', () => (wantsBack ? tell((page) => page.back()) : call('App', 'minimizeApp')));

      return {
        ...host,
        catchBack(wanted) {
          wantsBack = wanted;
        },
        fullScreen() {
          isFullScreen = !isFullScreen;
          placeBars();
        },
        exportFile(name, text) {
          share(name, text).catch((cause) => cause.message === CANCELLED || warn(NOT_SHARED, cause));
        },
        share(fragment) {
          // The app's own address means nothing to anyone else.
          const published = document.querySelector('link[rel=canonical]')?.getAttribute('href');
          const asFile = () => tell((page) => page.copied(false));
          if (!published) return queueMicrotask(asFile);
          call('Share', 'share', { text: published + fragment }).catch((cause) => cause.message === CANCELLED || asFile());
        },
        // With no type, iOS also offers the camera, and ends an app that has not asked for it.
        importFile: () => host.importFile('text/plain'),
      };
    },
  };
}

// In a plain browser, as when the app's files are tried on a computer, everything stays the browser's.
Object.assign(window, { nihiloPhone: bridge ? connect(bridge) : {} });
