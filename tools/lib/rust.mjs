// Reads what the tools need to know from Rust source, however it is laid out.
import { parser } from '@lezer/rust';

/**
 * @typedef {import('@lezer/common').SyntaxNode} Node
 * @typedef {{name: string, from: number, to: number}} Item with its place in the source
 */

/** @type {(node: Node | null | undefined) => Node[]} */
function childrenOf(node) {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => !name.endsWith('Comment'));
}

/** Each item of a file, with or without attributes: its `node`, and the place of the `whole`. @param {string} source */
const itemsOf = (source) =>
  childrenOf(parser.parse(source.replace(/^\ufeff/, ' ')).topNode).map((whole) => {
    const inner = ['AttributeItem', 'ExpressionStatement'].includes(whole.name) ? childrenOf(whole) : [];
    return { whole, node: inner.findLast(({ name }) => name !== ';') ?? whole };
  });

/** The tokens of `ship!`, with its brackets. @param {string} source */
function shipTokens(source) {
  const isShip = (/** @type {Node} */ { name, firstChild: path }) =>
    name === 'MacroInvocation' && /\bship$/.test(source.slice(path?.from, path?.to));
  const ship = itemsOf(source).find(({ node }) => isShip(node));
  if (!ship) throw new Error('src/lib.rs has no `platform::ship! { ... }` that can be read. Put it back, or mend it.');
  return childrenOf(ship.node.lastChild);
}

/** Where the list in `ship!` starts. @param {string} source that of src/lib.rs */
export const startOfGames = (source) => shipTokens(source)[0].to;

/**
 * The games in `ship!`, each up to its comma.
 * @param {string} source that of src/lib.rs
 * @returns {(Item & {type: string})[]}
 */
export function gamesIn(source) {
  const tokens = shipTokens(source).slice(1, -1);
  const textOf = (/** @type {Node} */ { from, to }) => source.slice(from, to);
  const starts = [...tokens.keys()].filter((index) => tokens[index + 1]?.name === '=>');
  return starts.map((start, index) => {
    const [name, , ...type] = tokens.slice(start, starts[index + 1]);
    const place = { from: name.from, to: (type.at(-1) ?? name).to };
    return { name: textOf(name).replace(/^r?#*"|"#*$/g, ''), type: type.map(textOf).join(''), ...place };
  });
}

/** The `mod` items, each with its attributes. @type {(source: string) => Item[]} */
export const modulesIn = (source) =>
  itemsOf(source).flatMap(({ node, whole: { from, to } }) => {
    const name = node.name === 'ModItem' && node.getChild('BoundIdentifier');
    return name ? [{ name: source.slice(name.from, name.to), from, to }] : [];
  });
