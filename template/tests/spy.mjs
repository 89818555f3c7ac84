// Runs in the page before the game does, and notes in `window.spy` what the game draws and plays.

export function installSpy({ realTime, speakers }) {
  const spy = { frames: 0, texts: [], sounds: [], nowMs: 1000, waiting: [] };
  window.spy = spy;

  const watch = (type, method, note) => {
    const real = type.prototype[method];
    type.prototype[method] = function (...args) {
      note(this, ...args);
      return real.apply(this, args);
    };
  };
  watch(HTMLCanvasElement, 'getContext', () => {
    spy.isUnpacked = true;
  });
  watch(CanvasRenderingContext2D, 'fillText', (_, text) => spy.texts.push(text));
  watch(OscillatorNode, 'start', (source, at) => spy.sounds.push({ wave: source.type, at }));

  // A machine without a sound card may never start its audio. This records five seconds instead.
  if (speakers) {
    window.AudioContext = class extends OfflineAudioContext {
      state = 'running';
      currentTime = 0;
      resume() {}
      suspend() {}
      constructor() {
        super(1, 5 * 44100, 44100);
        spy.speakers = this;
      }
    };
  }

  // Unless the test wants real time, a frame comes only when it asks, so a busy machine is harmless.
  const request = requestAnimationFrame;
  spy.nextPaint = (callback) => request(callback);
  window.requestAnimationFrame = (callback) => {
    if (!spy.isUnpacked) return request(callback);
    const frame = (nowMs) => {
      spy.texts = [];
      callback(nowMs);
      spy.frames++;
      spy.firstFrameMs ??= performance.now();
    };
    return realTime ? request(frame) : spy.waiting.push(frame);
  };
  spy.advance = (frames, frameMs) => {
    for (let count = 0; count < frames; count++) {
      spy.nowMs += frameMs;
      for (const frame of spy.waiting.splice(0)) frame(spy.nowMs);
    }
    return spy.texts;
  };
}
