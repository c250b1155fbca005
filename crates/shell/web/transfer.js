// Carries a save or a run out as a download or a link, and in as a file that is chosen or dropped, or as the address.

/** One more than `MAX_STORED` in `src/lib.rs`, so that the game can refuse a huge file without reading it. */
const MOST_BYTES = 2 ** 24 + 1;
/** Long enough for a browser to ask where to put the file. */
const DOWNLOAD_MS = 60_000;

/** The address's fragment, marked as a run, if it may be one. One that is long may have lost its own mark. */
export const linkedRun = () => (/^#(run|.{32})/.test(location.hash) ? `#run${location.hash}` : undefined);

/** @param {(call: (page: import('./game.js').Page) => void) => void} tell */
export function openTransfer(tell) {
  /** @param {File | undefined} file */
  async function read(file) {
    if (!file) return;
    const text = await file.slice(0, MOST_BYTES).text().catch(() => undefined);
    tell((page) => page.imported(text));
  }

  // Left alone, a browser would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    read(event.dataTransfer?.files[0]);
  });

  // A link to the page that is already open loads nothing.
  addEventListener('hashchange', () => linkedRun() && tell((page) => page.imported(linkedRun())));

  // Safari forgets a chooser that nothing refers to.
  const chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.onchange = () => read(chooser.files?.[0]);

  return {
    /** @param {string} download @param {string} text */
    exportFile(download, text) {
      const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
      queueMicrotask(() => tell((page) => page.exported(download)));
    },
    /** @param {string} fragment */
    async share(fragment) {
      const url = location.origin + location.pathname + fragment;
      try {
        if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ url })) return await navigator.share({ url });
        await navigator.clipboard.writeText(url);
        tell((page) => page.copied(true));
      } catch (cause) {
        // The player closed the sheet, or pressed again while it was open.
        const isDeclined = ['AbortError', 'InvalidStateError'].includes(/** @type {Error} */ (cause).name);
        if (!isDeclined) queueMicrotask(() => tell((page) => page.copied(false)));
      }
    },
    importFile(accept = '') {
      chooser.accept = accept;
      chooser.value = '';
      chooser.click();
    },
  };
}
