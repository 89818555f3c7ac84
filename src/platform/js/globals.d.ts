/** The game's `STORAGE_PREFIX`, which the build writes in. */
declare const STORAGE_PREFIX: string;

/** True in a release whose glue takes the canvas context from screen.js. The build writes it in. */
declare var GLUE_READS_CONTEXT: boolean | undefined;
