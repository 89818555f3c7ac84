// Finds and starts Chromium and Firefox. CHROMIUM=path and FIREFOX=path override the search,
// and the value `none` skips a browser.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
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
const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** @param {string[]} programs */
const search = (programs) => programs.flatMap((name) => FOLDERS.map((at) => (at ? join(at, name) : ''))).find(isFile);

const WANTED = Object.entries(PROGRAMS).filter(([name]) => env[name.toUpperCase()] !== 'none');

/** @param {string} name */
const remedy = (name) => `Name its program with ${name.toUpperCase()}=path, or skip it with ${name.toUpperCase()}=none`;

/** @returns {Installed[]} */
export function findBrowsers() {
  return WANTED.flatMap(([name, programs]) => {
    const path = env[name.toUpperCase()] || search(programs);
    if (!path || isFile(path)) return path ? [{ name, path }] : [];
    throw new Error(`${name.toUpperCase()} is '${path}', which is no file. ${remedy(name)}.`);
  });
}

/** Finds at least one browser, installing Chromium if it must and can, and says which is absent. */
export function requireBrowsers() {
  if (findBrowsers().length === 0 && env.CHROMIUM !== 'none' && isRoot && search(['apt-get'])) {
    console.error('No browser was found, so Chromium is being installed with apt...');
    spawnSync('apt-get', ['update'], { stdio: 'inherit' });
    spawnSync('apt-get', ['install', '--yes', 'chromium'], { stdio: 'inherit' });
  }
  const found = findBrowsers();
  if (found.length === 0) {
    const lines = { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' };
    const line = Reflect.get(lines, platform) ?? 'sudo apt-get install chromium';
    throw new Error(`no browser was found. Run \`${line}\`, or name one with CHROMIUM=path or FIREFOX=path.`);
  }
  for (const [name] of WANTED.filter(([name]) => !found.some((browser) => browser.name === name))) {
    console.error(`${name} is absent, so nothing is tried in it. ${remedy(name)}.`);
  }
  return found;
}

/** @param {Installed} browser @param {URL} [proxy] gets every request, even those for this machine */
export function launch({ name, path }, proxy) {
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  // Pages that Chromium loads in case they are wanted, at a cost of two seconds.
  args.push('--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI');
  if (proxy) args.push(`--proxy-server=${proxy.origin}`, '--proxy-bypass-list=<-loopback>');
  // Chromium will not start its sandbox as root.
  if (isRoot) args.push('--no-sandbox');
  const extraPrefsFirefox = proxy && {
    'network.proxy.type': 1,
    'network.proxy.http': proxy.hostname,
    'network.proxy.http_port': Number(proxy.port),
    'network.proxy.ssl': proxy.hostname,
    'network.proxy.ssl_port': Number(proxy.port),
    'network.proxy.allow_hijacking_localhost': true,
    'network.proxy.failover_direct': false,
  };
  const options = name === 'Firefox' ? { browser: /** @type {const} */ ('firefox'), extraPrefsFirefox } : { args };
  return puppeteer.launch({ executablePath: path, ...options }).catch((error) => {
    throw new Error(`${name} could not start (${path}: ${error.message.split('\n')[0].trim()}). ${remedy(name)}.`);
  });
}
