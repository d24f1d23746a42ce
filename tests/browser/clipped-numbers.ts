/**
 * Runs in the page. Lists each number of which only a part shows: one that is too long for its
 * field, is cut by the side of something round it, or has one end covered.
 */
export function clippedNumbers() {
  const shown = { opacityProperty: true, visibilityProperty: true };
  const unseen = ".visually-hidden, .katex-mathml, .formula-marks, script, style";
  const front = document.querySelector("[role=dialog], [role=menu]") ?? document.body;

  function showsAt(element, x, y) {
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const outside = x < left || x > right || y < top || y > bottom;
      if (outside && getComputedStyle(outer).overflowX !== "visible") return false;
    }
    const over = document.elementFromPoint(x, y);
    if (!over) return false;
    if (over.contains(element) || element.contains(over)) return true;
    const letsThrough = getComputedStyle(element).pointerEvents === "none";
    return letsThrough || getComputedStyle(over).backgroundColor === "rgba(0, 0, 0, 0)";
  }

  function isCut(element, { left, right, top, bottom }) {
    const middle = (top + bottom) / 2;
    return showsAt(element, left + 1, middle) !== showsAt(element, right - 1, middle);
  }

  const found = [];
  for (const field of front.querySelectorAll("input.field-number:not(:focus)")) {
    if (!field.checkVisibility(shown)) continue;
    if (field.scrollWidth > field.clientWidth || isCut(field, field.getBoundingClientRect())) {
      found.push(`${field.value} in the field ${field.ariaLabel}`);
    }
  }
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!element.checkVisibility(shown) || element.closest(unseen)) continue;
    for (const { 0: number, index } of text.data.matchAll(/−?\d[\d.,]*\d(e−?\d+)?/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + number.length);
      if (isCut(element, range.getBoundingClientRect())) {
        found.push(`${number} in ${element.closest("[aria-label]")?.ariaLabel}`);
      }
    }
  }
  return found;
}
