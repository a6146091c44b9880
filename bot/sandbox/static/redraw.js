// Redrawing that a reader does not notice: what is unchanged stays, as do the focus and the scroll.
const CONTAINERS = "article, .bubble, .row";

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Give `parent` a child for each [id, item], drawing only the items that changed.
export function reconcile(parent, items, draw) {
  const ids = new Set(items.map(([id]) => id));
  for (const node of [...parent.children]) if (!ids.has(node.itemId)) node.remove();
  items.forEach(([itemId, item], index) => {
    const drawn = JSON.stringify([document.documentElement.lang, item]);
    let node = parent.children[index] ?? null;
    if (node?.itemId !== itemId) node = parent.insertBefore(draw(item), node);
    else if (node.drawn !== drawn) node = patch(node, draw(item));
    Object.assign(node, { itemId, drawn });
  });
}

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!old.matches(CONTAINERS) || !old.cloneNode().isEqualNode(fresh.cloneNode())) {
    const quotes = fresh.querySelectorAll("[aria-expanded]");
    old.querySelectorAll("[aria-expanded]").forEach(({ ariaExpanded }, index) => {
      if (quotes[index]) quotes[index].ariaExpanded = ariaExpanded;
    });
    old.replaceWith(fresh);
    return fresh;
  }
  const [before, after] = [[...old.children], [...fresh.children]];
  after.forEach((child, index) => (before[index] ? patch(before[index], child) : old.append(child)));
  for (const child of before.slice(after.length)) child.remove();
  return old;
}

// The focus follows its button into the edited message, or into the one that replaces it. It
// never lands on another button, where a second Enter would make a move that nobody meant.
export function keepingFocus(list, change) {
  const focused = document.activeElement;
  const message = list.contains(focused) && focused.closest("article");
  change();
  if (!message || focused.isConnected) return;
  const home = message.isConnected ? message : [...list.querySelectorAll("article:has(.row)")].at(-1);
  const alike = [...(home?.querySelectorAll("button, [tabindex]") ?? [])].filter(
    (node) => node.className === focused.className && verb(node) === verb(focused),
  );
  const same = alike.find((node) => node.textContent === focused.textContent);
  (same ?? (alike.length === 1 ? alike[0] : home))?.focus({ preventScroll: true });
}

function verb({ dataset }) {
  return dataset.callback?.split(":")[0] ?? dataset.url ?? dataset.command;
}

// Hold still the first of `anchors` that outlives the change.
export function keepingPlace(scroller, anchors, change) {
  const tops = anchors.map((node) => node.getBoundingClientRect().top);
  change();
  const kept = anchors.findIndex((node) => node.isConnected);
  if (kept >= 0) scroller.scrollTop += anchors[kept].getBoundingClientRect().top - tops[kept];
}

// What somebody who has scrolled up is reading. At the bottom it is nothing: the chat moves on.
export function beingRead(scroller) {
  if (scroller.scrollTop > -8) return [];
  const { top } = scroller.getBoundingClientRect();
  return [...scroller.querySelectorAll("article")].filter((node) => node.getBoundingClientRect().bottom > top);
}
