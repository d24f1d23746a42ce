/** In milliseconds: long, since a browser rounds an animation's time. */
const DURATION = 1e6;
/** At its very end an animation would count as over. */
const LAST = 1 - 1e-7;

/**
 * Moves an element to and fro between two places, such as "-100%" and "0%". It is a paused
 * animation, because a transform that is set as a style has the page's layers worked out afresh.
 */
export class Slide {
  private readonly animation: Animation | undefined;

  constructor(element: Element | null, from: string, to: string) {
    const transform = [from, to].map((x) => `translateX(${x})`);
    this.animation = element?.animate({ transform }, { duration: DURATION, fill: "both" });
    this.animation?.pause();
  }

  /** `share` is 0 at the first place and 1 at the second. */
  moveTo(share: number): void {
    if (this.animation) this.animation.currentTime = DURATION * Math.min(share, LAST);
  }

  end(): void {
    this.animation?.cancel();
  }
}
