/** The game's `STORAGE_PREFIX`, which the build writes in. */
declare const STORAGE_PREFIX: string;
