/** What client.js offers to the game's script, which is bundled apart from it. */
declare var makeDev: {
  panel: typeof import('./panel.js');
  post: typeof import('./server.js').post;
};

/** The build reads these as text. */
declare module '*.html' {
  const text: string;
  export default text;
}
