// Gives the panel's buttons their work, and shows the game's state in it.
import { hooks } from '../../../src/platform/js/dev.js';
import { MOST_MINUTES, MOST_STEPS } from './place.js';
import { STEPS_PER_SECOND } from './recording.js';
import { averageMs } from './watchdog.js';

/** @import {Recording} from './recording.js' */
/** @import {Timeline} from './timeline.js' */

const { panel, post } = makeDev;
const OVERLAY_KEY = 'make dev: overlay';
/** The key left of `1`. On a Mac with a European keyboard, Chromium gives it the second name. */
const OVERLAY_CODES = ['Backquote', 'IntlBackslash'];

/** @type {(timeline: Timeline, recording: Recording, forgetPlace: () => void) => void} */
export function offerControls(timeline, recording, forgetPlace) {
  hooks.isOverlayOn = Boolean(sessionStorage.getItem(OVERLAY_KEY));
  const toggleOverlay = () => {
    hooks.isOverlayOn = !hooks.isOverlayOn;
    sessionStorage.setItem(OVERLAY_KEY, hooks.isOverlayOn ? 'on' : '');
  };
  addEventListener('keydown', ({ code, repeat }) => {
    if (OVERLAY_CODES.includes(code) && !repeat && !recording.channels.has(`key_state:${code}`)) toggleOverlay();
  });

  panel.offer({
    back(isFar) {
      timeline.back(isFar ? STEPS_PER_SECOND : 1);
      // A failure may have left anything half done, in the wasm or in the page.
      if (timeline.hasFailed) location.reload();
    },
    pause() {
      timeline.isPaused = !timeline.isPaused;
    },
    forward: (isFar) => timeline.forward(isFar ? STEPS_PER_SECOND : 1),
    slow() {
      timeline.isSlow = !timeline.isSlow;
    },
    afresh() {
      forgetPlace();
      location.reload();
    },
    save: () =>
      post('/play', recording.toText(timeline.goal)).then(
        (path) => panel.show('note', `Saved. A test can call Player::replay("${path}")`),
        (error) => panel.show('note', `The play was not saved: ${error.message}`),
      ),
    overlay: toggleOverlay,
  });
}

/** As "1:05". @param {number} step */
function clock(step) {
  const seconds = Math.floor(Math.max(step, 0) / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** @param {Timeline} timeline */
function describe({ step, goal, hasFailed, isReplaying, isPaused, isSlow }) {
  if (hasFailed) return `Stopped at step ${Math.min(step + 1, goal)} of ${goal}. Fix it, or step back`;
  if (isReplaying) return `Replaying ${clock(step)} of ${clock(goal)}`;
  if (isPaused) return `${clock(step)} paused at step ${step}`;
  const limit = step > MOST_STEPS ? ` (a save returns to ${MOST_MINUTES}:00)` : '';
  return `${clock(step)}${isSlow ? ' slow' : ''}${limit}`;
}

/** @type {(timeline: Timeline, log: string[]) => void} */
export function showState(timeline, log) {
  const times = `update ${averageMs.update.toFixed(2)} ms, draw ${averageMs.draw.toFixed(2)} ms`;
  panel.show('time', describe(timeline));
  panel.show('frame-time', hooks.isOverlayOn ? times : '');
  panel.show('log', log.join('\n'));
  panel.showProgress(timeline.isReplaying ? timeline.step / timeline.goal : undefined);
  panel.light({ pause: timeline.isPaused, slow: timeline.isSlow, overlay: hooks.isOverlayOn });
  if (timeline.hasFailed) panel.insist();
}
