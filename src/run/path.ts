const MOST_POINTS = 16_384;

/** Builds a body's path, as t, x, y triples, in bounded memory. */
export class PathWriter {
  private points: number[] = [];
  /** Whether each point is an impact. Those make the path's corners, so they are dropped last. */
  private corners: boolean[] = [];
  /** The least time between points, which rises from 0 as the path is thinned. */
  private spacing = 0;

  add(t: number, x: number, y: number, corner: boolean): void {
    const gap = this.points.length > 0 ? t - this.points[this.points.length - 3] : Infinity;
    if (gap <= 0 && corner) this.corners[this.corners.length - 1] = true;
    if (gap <= (corner ? 0 : this.spacing)) return;
    this.points.push(t, x, y);
    this.corners.push(corner);
    if (this.corners.length >= MOST_POINTS) this.thin(t);
  }

  read(): Float64Array {
    return new Float64Array(this.points);
  }

  private thin(now: number): void {
    const { points, corners } = this;
    const keepCorners = corners.filter(Boolean).length < MOST_POINTS / 2;
    this.spacing = (4 * now) / MOST_POINTS;
    this.points = [];
    this.corners = [];
    let last = -Infinity;
    corners.forEach((corner, i) => {
      const t = points[3 * i];
      if (t - last <= this.spacing && !(corner && keepCorners)) return;
      this.points.push(t, points[3 * i + 1], points[3 * i + 2]);
      this.corners.push(corner);
      last = t;
    });
  }
}
