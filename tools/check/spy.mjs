// Runs in the page before the game does, and tells visit.mjs of what no request shows.

export function spy() {
  const { debug } = console;
  /** @type {(kind: keyof import('./visit.mjs').Findings, detail: unknown) => undefined} */
  const tell = (kind, detail) => void debug(`spy:${kind}:${String(detail)}`);
  /** @type {(type: Function, method: string, note: (self: any, first: any, result: unknown) => unknown) => void} */
  const watch = ({ prototype }, method, note) => {
    const real = prototype[method];
    prototype[method] = function (/** @type {unknown[]} */ ...args) {
      const result = real.apply(this, args);
      note(this, args[0], result);
      return result;
    };
  };

  window.open = (url) => tell('outside', `a new window for ${url}`) ?? null;
  // Peers talk past the proxy, so they are stopped here.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.set(window, name, new Proxy(class {}, { construct: () => tell('outside', 'a WebRTC connection') ?? {} }));
  }

  watch(Storage, 'clear', (self) => self === localStorage && tell('clears', "it would wipe other entries' saves"));
  for (const method of ['getItem', 'setItem', 'removeItem']) {
    watch(Storage, method, (self, key) => self === localStorage && tell('keys', key));
  }
  // Reading `localStorage.best` before it is set falls through to here.
  /** @type {ProxyHandler<object>['get']} */
  const get = (target, key, self) => {
    if (self === localStorage && typeof key === 'string' && !(key in target)) tell('keys', key);
    return Reflect.get(target, key, self);
  };
  Object.setPrototypeOf(Storage.prototype, new Proxy({}, { get }));

  // A browser that has just started is slow to fetch the page, which is not the entry's doing.
  /** @param {number} ms */
  const sinceArrival = (ms) => ms - Reflect.get(performance.getEntriesByType('navigation')[0] ?? {}, 'responseStart');
  let hasDrawn = false;
  /** @param {CanvasRenderingContext2D} context */
  const noteDrawing = ({ canvas }) => {
    if (hasDrawn || !canvas.isConnected) return;
    hasDrawn = true;
    tell('drawn', sinceArrival(performance.now()));
  };
  for (const type of [CanvasRenderingContext2D, window.WebGLRenderingContext, window.WebGL2RenderingContext]) {
    const methods = type ? Object.keys(type.prototype) : [];
    const draws = /^((fill|stroke)(Rect|Text)?|drawImage|putImageData|clear|draw(Arrays|Elements).*)$/;
    for (const method of methods.filter((name) => draws.test(name))) watch(type, method, noteDrawing);
  }
  new PerformanceObserver((paints) => {
    for (const { startTime } of paints.getEntriesByName('first-contentful-paint'))
      tell('painted', sinceArrival(startTime));
  }).observe({ type: 'paint', buffered: true });

  // A canvas also refuses WebGL if it has another context, which is the game's fault.
  const { getContext } = HTMLCanvasElement.prototype;
  const isLacking = (/** @type {string} */ kind) => !getContext.call(document.createElement('canvas'), kind);
  for (const type of [HTMLCanvasElement, OffscreenCanvas]) {
    watch(
      type,
      'getContext',
      (_, kind, made) => !made && /webgl2?$/.test(kind) && isLacking(kind) && tell('lacks', 'WebGL'),
    );
  }
}
