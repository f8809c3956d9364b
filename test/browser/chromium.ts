import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** Starts the system's own browser, because playwright-core downloads none. */
export function launchChromium(): Promise<Browser> {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = (CHROMIUM ? [CHROMIUM] : [...onPath, ...INSTALLS]).find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error('Chromium was not found. Install it, or set CHROMIUM to the full path of its program.');
  }
  return chromium.launch({ executablePath, args: OFFLINE });
}
