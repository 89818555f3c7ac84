// The page's side of ../dev.mjs.

/** The build that this page is of, and the word that shows the server that it made the page. */
export const { version, token = '' } = document.currentScript?.dataset ?? {};

/** @type {(path: string, body: string) => Promise<string>} */
export async function post(path, body) {
  const response = await fetch(path, { method: 'POST', headers: { 'x-token': token }, body }).catch(() => {
    throw new Error('the server has gone.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
