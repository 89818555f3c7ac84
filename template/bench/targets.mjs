// The project's own limits for each scene, and how a result is held to them.

// A number is the largest magnitude allowed; a pair is a range.
const NEAR_100 = [99, 101];
const closedBox = { 'escapes /200': 0, 'worst speed kept %': NEAR_100 };
const cradle = { 'last ball %': NEAR_100, 'from other end %': NEAR_100, 'energy kept %': [99, 100.1] };
const settled = { 'escaped /48': 0, 'median speed mm/s': 1, 'fastest mm/s': 10 };
export const limits = {
  'a stack 10': { 'drift mm': 5, 'sink mm': 30, 'jitter mm/s': 0.1 },
  'a stack 20': { 'drift mm': 50, 'sink mm': 100, 'jitter mm/s': 50 },
  'b pyramid': { 'top moved mm': 30, 'final speed mm/s': 0.5 },
  'c heavy on light': { 'heavy sank mm': 20, 'final speed mm/s': 1 },
  'd bounce': { 'e=0.8 apex error %': 1, 'e=0.5 worst of 20 heights %': 2, 'e=1 apex 20, worst of 20 heights %': 1 },
  'e incline': { '25 deg creep mm': 0.5, '35 deg error %': 0.5, 'disc error %': 0.5 },
  'f cradle touching': cradle,
  'f cradle 1 mm gaps': cradle,
  'g box 10 m/s': closedBox,
  'g box 100 m/s': closedBox,
  'g box 1000 m/s': closedBox,
  'g head-on': { 'both 100 m/s, missed /200': 0, 'resting target, missed /200': 0 },
  'g paddle': { '1 rad/s, through /200': 0, '10 rad/s, through /200': 0, '40 rad/s, through /200': 0 },
  'h rolling ball': { 'max vertical mm/s': 60, 'worst speed lost %': 1 },
  'h sliding box': { 'max vertical mm/s': 60, 'worst speed lost %': 1 },
  'j cut shot': {
    '5 m/s, worst error deg': 0.25,
    '50 m/s, worst error deg': 0.25,
    '200 m/s, worst error deg': 0.25,
    'thin cuts missed /20': 0,
  },
  'k soft cushion': { 'rebound error %': 2 },
  'l bouncy pile': settled,
  'l polygon pile': settled,
};

/**
 * A line for each of a scene's limits that its result misses.
 * @type {(result: Record<string, number>, sceneLimits: Record<string, number | number[]>) => string[]}
 */
export const misses = (result, sceneLimits) =>
  Object.entries(sceneLimits).flatMap(([metric, limit]) => {
    const [low, high] = Array.isArray(limit) ? limit : [-limit, limit];
    const value = result[metric];
    return value >= low && value <= high ? [] : [`${metric} is ${+value.toPrecision(4)}, limit ${limit}`];
  });
