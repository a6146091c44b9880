"""Checks of the page's layout, as scripts that return whatever is wrong."""

_BOXES = """
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .map((node) => [node, node.getBoundingClientRect()])
    .filter(([, box]) => box.width && box.height);
  const named = ([node]) => node.outerHTML.slice(0, 60);
  for (const one of document.getAnimations()) if (one.effect.getTiming().iterations < Infinity) one.finish();
"""

OUT_OF_PLACE = f"""() => {{
  {_BOXES}
  const parts = ".seat :is(.face, .plate, .cards, .score, .bank, .stake, .net)";
  const boxes = shown(`${{parts}}, footer, #result, #notices, #announcement, #pot, #hands, #lobby, #side`);
  const seats = shown(parts);
  const outside = (a) => a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const clashes = (among) => ([node, a]) => outside(a) || among.some(([other, b]) => other !== node && overlap(a, b));
  const tiny = shown(".name, .chips, .total").filter(([node]) => parseFloat(getComputedStyle(node).fontSize) < 11);
  const unmarked = shown(".seat.dealt").length && !shown(".seat .bank").length ? ["no bank is marked"] : [];
  return [...[...tiny, ...boxes.filter(clashes(boxes)), ...shown(".bubble").filter(clashes(seats))].map(named), ...unmarked];
}}"""

TOO_SMALL_TO_TOUCH = f"""() => {{
  {_BOXES}
  return shown("button, input").filter(([, box]) => Math.min(box.width, box.height) < 43.9).map(named);
}}"""
