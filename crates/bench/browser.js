import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The system's Chromium, drawing in software, which stands in for a weak GPU. */
export function launch() {
  const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args });
}
