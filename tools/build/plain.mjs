// Writes a game's script and wasm as text for Deflate alone to pack, so that the page starts at once.

/** Zero is the commonest byte of a wasm, and HTML cannot hold it, so each byte is raised by this much. */
const SHIFT = 3;
/** What would end a string or a script, or be changed by the HTML parser. */
const AWKWARD = '\0\n\r"<\\';

/** A byte array keeps only a number's low eight bits, so an awkward character can be 256 higher. @param {number} byte */
function characterFor(byte) {
  const code = (byte + SHIFT) % 256;
  return String.fromCharCode(AWKWARD.includes(String.fromCharCode(code)) ? code + 256 : code);
}

/**
 * The game's script runs through `Function`, as it does after the packer.
 * @type {(linked: import('./link.mjs').Linked, wasm: Uint8Array) => string}
 */
export function plainScript({ script, names }, wasm) {
  const source = script.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\0', '\\x00');
  const bytes = `Uint8Array.from("${Array.from(wasm, characterFor).join('')}",a=>a.charCodeAt()-${SHIFT})`;
  return `Function("${names[0]}",'${source.replace(/<(?=\/?script|!--)/gi, '\\x3c')}')(${bytes})`;
}
