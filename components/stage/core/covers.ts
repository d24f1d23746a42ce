/** In a stage's own pixels. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What floats over one stage, and the pixels that its picture gives up to that at two edges. */
export interface Covered {
  rectangles: Rectangle[];
  left: number;
  top: number;
}

export const UNCOVERED: Covered = { rectangles: [], left: 0, top: 0 };

/**
 * Finds the controls and words that float over the stage, for arrows and labels to keep off. Each has
 * the attribute `data-covers`. If that is "left" or "top", the picture is framed clear of it too.
 * They are measured only after one has changed, so a frame reads no layout.
 */
export class Covers {
  private elements: HTMLElement[] = [];
  private measured = new WeakMap<Element, Covered>();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** A ref for the element that holds the stages and all that floats over them. */
  readonly watch = (picture: HTMLElement | null) => {
    if (!picture) return undefined;
    const sizes = new ResizeObserver(() => {
      this.measured = new WeakMap();
      this.onChange();
    });
    const find = () => {
      this.elements = [...picture.querySelectorAll<HTMLElement>("[data-covers]")];
      sizes.disconnect();
      for (const element of [picture, ...this.elements]) sizes.observe(element);
    };
    const comings = new MutationObserver(find);
    comings.observe(picture, { childList: true, subtree: true });
    find();
    return () => [sizes, comings].forEach((observer) => observer.disconnect());
  };

  /** `surface` is an element with one stage's place and size. */
  over(surface: Element): Covered {
    const covered = this.measured.get(surface) ?? this.measure(surface.getBoundingClientRect());
    this.measured.set(surface, covered);
    return covered;
  }

  private measure(stage: DOMRect): Covered {
    const covered: Covered = { ...UNCOVERED, rectangles: [] };
    for (const element of this.elements) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const [left, top] = [x - stage.x, y - stage.y];
      const [right, bottom] = [left + width, top + height];
      if (height === 0 || right <= 0 || left >= stage.width || top >= stage.height) continue;
      const edge = element.dataset.covers;
      if (edge === "left") covered.left = Math.max(covered.left, right);
      if (edge === "top") covered.top = Math.max(covered.top, bottom);
      covered.rectangles.push({ left, top, right, bottom });
    }
    return covered;
  }
}

/** The share of the way from one pixel to another at which it first enters a rectangle; else 1. */
export function shareBefore([x, y]: number[], [toX, toY]: number[], cover: Rectangle): number {
  const across = [cover.left, cover.right].map((side) => (side - x) / (toX - x));
  const down = [cover.top, cover.bottom].map((side) => (side - y) / (toY - y));
  const enters = Math.max(Math.min(...across), Math.min(...down));
  const leaves = Math.min(Math.max(...across), Math.max(...down));
  return enters > 0 && enters < leaves ? Math.min(1, enters) : 1;
}
