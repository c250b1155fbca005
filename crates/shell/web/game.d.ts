// The exports of `src/web/`, as wasm-bindgen presents them in `game.js`.

export interface Host {
  sound(command: Uint8Array<ArrayBuffer>): void;
  bake(name: string, isRoom: boolean): void;
  words(tag: string): void;
  capture(wanted: boolean): void;
  playable(): void;
  fullScreen(): void;
  rumble(seconds: number): void;
  mirror(json: string): void;
  catchBack(wanted: boolean): void;
  exportFile(name: string, text: string): void;
  share(fragment: string): void;
  importFile(accept?: string): void;
  print(text: string): void;
}

export interface Store {
  read(key: string): string | undefined;
  write(key: string, text: string | undefined): void;
}

export interface Fonts {
  languages(): string;
  setLanguage(tag: string): void;
  has(letter: number): boolean;
  width(text: string): number;
  paint(text: string, em: number, width: number, height: number, x: number, y: number): Uint8ClampedArray;
}

/** What a phone's app does in place of the browser. */
export interface Phone {
  openStore?(): Promise<Store>;
  adapt?(host: Host, tell: (call: (page: Page) => void) => void, translated: (phrase: string) => string): Host;
}

export class Page {
  constructor(query: URLSearchParams, host: Host, store: Store, fonts: Fonts);
  windowed(): boolean;
  report(): string | undefined;
  step(): boolean;
  frame(screen: Float32Array, seconds: number): void;
  graphics(gl?: WebGL2RenderingContext): void;
  button(name: string, down: boolean): void;
  pointer(id: number, phase: number, x: number, y: number, touch: boolean): void;
  look(x: number, y: number): void;
  free_mouse(x?: number): void;
  wheel(pixels: number): void;
  pads(readings: Float32Array): void;
  interrupt(): void;
  baked(name: string, bytes: Uint8Array): void;
  words(name: string, catalog: string): void;
  notice(text: string): void;
  hint(text: string): void;
  activate(item: number): void;
  focus(item: number): void;
  set(item: number, value: number): void;
  back(): void;
  listening(listening: boolean): void;
  reduceMotion(wanted: boolean): void;
  exported(name: string): void;
  copied(isCopied: boolean): void;
  imported(text?: string): void;
}

export class Preparation {
  step(): boolean;
}

export function bake(name: string): Uint8Array<ArrayBuffer>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
