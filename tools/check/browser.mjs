// Finds and starts Chromium and Firefox. CHROMIUM=path and FIREFOX=path override the search.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

/** @typedef {{name: string, path: string}} Installed */

const { env, platform } = process;
const isRoot = process.getuid?.() === 0;

/** Where each browser's program lies below a folder of `FOLDERS`, on Linux, macOS and Windows. */
const PROGRAMS = {
  Chromium: [
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
    ...['Chromium', 'Google/Chrome'].map((maker) => `${maker}/Application/chrome.exe`),
    'Microsoft/Edge/Application/msedge.exe',
  ],
  Firefox: ['firefox', 'firefox-esr', 'Firefox.app/Contents/MacOS/firefox', 'Mozilla Firefox/firefox.exe'],
};
const FOLDERS = [
  ...(env.PATH ?? '').split(delimiter),
  ...['/Applications', join(homedir(), 'Applications')],
  ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
];

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} programs */
const search = (programs) => programs.flatMap((name) => FOLDERS.map((at) => (at ? join(at, name) : ''))).find(isFile);

/** @returns {Installed[]} */
export function findBrowsers() {
  return Object.entries(PROGRAMS).flatMap(([name, programs]) => {
    const setting = name.toUpperCase();
    const path = env[setting] || search(programs);
    if (path && !isFile(path))
      throw new Error(`${setting} is '${path}', which is no file. Give the browser's program.`);
    return path ? [{ name, path }] : [];
  });
}

/** Finds at least one browser, installing Chromium if it must and can, and says which is absent. */
export function requireBrowsers() {
  if (findBrowsers().length === 0 && isRoot && search(['apt-get'])) {
    console.error('No browser was found, so Chromium is being installed with apt...');
    spawnSync('apt-get', ['update'], { stdio: 'inherit' });
    spawnSync('apt-get', ['install', '--yes', 'chromium'], { stdio: 'inherit' });
  }
  const found = findBrowsers();
  if (found.length === 0) {
    /** @type {Record<string, string>} */
    const lines = { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' };
    const line = lines[platform] ?? 'sudo apt-get install chromium';
    throw new Error(`no browser was found. Run \`${line}\`, or name one with CHROMIUM=path or FIREFOX=path.`);
  }
  for (const name of Object.keys(PROGRAMS).filter((name) => !found.some((browser) => browser.name === name))) {
    console.error(`${name} is absent, so nothing is tried in it. Install it, or set ${name.toUpperCase()}=path.`);
  }
  return found;
}

/**
 * @param {Installed} browser
 * @param {URL} [proxy] gets every request, even those for this machine
 */
export function launch({ name, path }, proxy) {
  if (name === 'Firefox') {
    const extraPrefsFirefox = proxy && {
      'network.proxy.type': 1,
      'network.proxy.http': proxy.hostname,
      'network.proxy.http_port': Number(proxy.port),
      'network.proxy.ssl': proxy.hostname,
      'network.proxy.ssl_port': Number(proxy.port),
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.failover_direct': false,
    };
    return puppeteer.launch({ browser: 'firefox', executablePath: path, extraPrefsFirefox });
  }
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  if (proxy) args.push(`--proxy-server=${proxy.origin}`, '--proxy-bypass-list=<-loopback>');
  // Chromium will not start its sandbox as root.
  if (isRoot) args.push('--no-sandbox');
  return puppeteer.launch({ executablePath: path, args });
}
