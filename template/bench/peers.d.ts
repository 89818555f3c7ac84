// Lint runs without the peers installed.
declare module '@dimforge/rapier2d-compat';
declare module 'box2d3-wasm';
declare module 'matter-js';
declare module 'planck';
