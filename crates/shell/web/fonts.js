// The browser's fonts, for the letters that the engine does not draw.

const MEASURING_EM = 100;
/** Unicode has no such letters, so each is drawn as a box. Some browsers have a wider one past U+FFFF. */
const UNASSIGNED = ['\u0378', '\u{e0080}'];
/** The scripts that the engine draws but a game may not hold yet, by the names of their files. */
const SCRIPTS = { latin: /[\u0100-\u02af\u1e00-\u1eff]/, greek: /[\u0370-\u03ff]/, cyrillic: /[\u0400-\u04ff№]/ };

/** @param {(name: string) => void} fetchWords @returns {import('./game.js').Fonts} */
export function openFonts(fetchWords) {
  const canvas = document.createElement('canvas');
  /** @type {Map<number, boolean>} */
  const known = new Map();

  function pen(em = MEASURING_EM) {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
    return Object.assign(pen, { lang: canvas.lang, font: `${em}px sans-serif`, fillStyle: '#fff' });
  }

  /** It then takes its direction from its first letter. @param {string} text */
  const isolated = (text) => `\u2068${text}\u2069`;

  /** @param {string} letter */
  function measures(letter) {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = pen().measureText(letter);
    return `${[width, actualBoundingBoxAscent, actualBoundingBoxRight]}`;
  }

  return {
    languages: () => `${navigator.languages}`,
    setLanguage(tag) {
      document.documentElement.lang = canvas.lang = tag;
    },
    has(code) {
      if (!known.has(code)) {
        const letter = String.fromCodePoint(code);
        known.set(code, !UNASSIGNED.map(measures).includes(measures(letter)));
        // The browser's letter stands in until the drawn one comes.
        for (const [name, letters] of Object.entries(SCRIPTS)) if (letters.test(letter)) fetchWords(name);
      }
      return Boolean(known.get(code));
    },
    width: (text) => pen().measureText(isolated(text)).width / MEASURING_EM,
    paint(text, em, width, height, x, y) {
      Object.assign(canvas, { width, height });
      pen(em).fillText(isolated(text), x, y);
      const { data } = pen().getImageData(0, 0, width, height);
      return data.map((value, place) => (place % 4 < 3 ? value * data[place | 3] / 255 : value));
    },
  };
}
