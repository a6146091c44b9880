// Text only ever becomes text nodes, so no name can be markup.

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const find = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/**
 * An element with no text is hidden. Returns whether the text has changed.
 * @param {HTMLElement} node
 * @param {string} text
 */
export function write(node, text) {
  const changed = node.textContent !== text;
  if (changed) node.textContent = text;
  node.hidden = !text;
  return changed;
}

/**
 * Nodes that stay are not moved, which would end their focus and a tap that has begun.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} nodes
 */
export function arrange(parent, nodes) {
  for (const child of findAll(":scope > *", parent)) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index]);
  });
}

/**
 * A WebView may have no storage. With no `value`, this only reads.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} [value]
 */
export function remember(storage, key, value) {
  try {
    if (value) window[storage].setItem(key, value);
    return window[storage].getItem(key) ?? "";
  } catch {
    return value ?? "";
  }
}
