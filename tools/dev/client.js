// Runs first in every page of `make dev`: shows errors over the game, and reloads after a build.
// The block keeps these names apart from those of index.html's own scripts.
{
  const version = document.currentScript?.dataset.version;
  const problems = new Set();
  const panel = document.createElement('pre');
  panel.id = 'problem';
  panel.style.cssText = `position:fixed;z-index:99;inset:auto 0 0;max-height:70%;overflow:auto;margin:0;padding:1em;
    font:14px monospace;color:#fff;background:#811;white-space:pre-wrap;overflow-wrap:anywhere`;

  /** @type {(message: string, error: any, place?: string) => Promise<void>} */
  const show = async (message, error, place = '') => {
    // A panic goes on to raise an error that says less.
    if (problems.has(message) || (problems.size > 0 && error instanceof WebAssembly.RuntimeError)) return;
    problems.add(message);
    const entry = panel.appendChild(document.createElement('div'));
    entry.textContent = message;
    document.documentElement.append(panel);
    const calls = `${error?.stack}`.match(/^.*(:\d+:\d+|wasm-function).*/gm)?.join('\n');
    const located = await fetch('/locate', { method: 'POST', body: calls ?? place }).catch(() => {});
    entry.append(`\n${(await located?.text()) ?? ''}`);
  };
  addEventListener('error', ({ message, error, filename, lineno, colno }) => {
    show(message, error, filename && `${filename}:${lineno}:${colno}`);
  });
  addEventListener('unhandledrejection', ({ reason }) => show(`${reason}`, reason));

  // A browser holds only six connections to a server, so no tab may keep one open to be told.
  const [POLL_MS, RETRY_MS] = [150, 2000];
  const poll = () =>
    fetch('/version')
      .then((response) => response.text())
      .then((latest) => (latest === version ? setTimeout(poll, POLL_MS) : location.reload()))
      .catch(() => setTimeout(poll, RETRY_MS));
  poll();
}
