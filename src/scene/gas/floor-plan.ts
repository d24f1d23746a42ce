/** A rectangle by its lower left corner. */
export interface Area {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

/** The discs that already stand in an area, for asking whether another fits. */
export class FloorPlan {
  private readonly area: Area;
  private readonly reach: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Each cell heads a chain through `links` of the discs that a ball centred in it could touch. */
  private readonly heads: Int32Array;
  /** Two numbers a link: where its disc starts in `discs`, and the next link or −1. */
  private readonly links: number[] = [];
  /** x, y and radius. */
  private readonly discs: number[] = [];

  /** `reach` is the largest radius that will be asked about; `expected` counts the discs. */
  constructor(area: Area, reach: number, expected: number) {
    const cell = Math.max(3 * reach, Math.sqrt((area.width * area.height) / expected));
    this.area = area;
    this.reach = reach;
    this.columns = Math.min(Math.ceil(area.width / cell), expected);
    this.rows = Math.min(Math.ceil(area.height / cell), expected);
    this.heads = new Int32Array(this.columns * this.rows).fill(-1);
  }

  add(x: number, y: number, radius: number): void {
    const { left, bottom, width, height } = this.area;
    const span = radius + this.reach;
    if (x + span < left || x - span > left + width) return;
    if (y + span < bottom || y - span > bottom + height) return;
    const disc = this.discs.push(x, y, radius) - 3;
    const [lastRow, lastColumn] = [this.row(y + span), this.column(x + span)];
    for (let row = this.row(y - span); row <= lastRow; row++) {
      for (let column = this.column(x - span); column <= lastColumn; column++) {
        const cell = row * this.columns + column;
        this.heads[cell] = this.links.push(disc, this.heads[cell]) - 2;
      }
    }
  }

  isFree(x: number, y: number, radius: number): boolean {
    const { links, discs } = this;
    const cell = this.row(y) * this.columns + this.column(x);
    for (let link = this.heads[cell]; link >= 0; link = links[link + 1]) {
      const disc = links[link];
      const dx = x - discs[disc];
      const dy = y - discs[disc + 1];
      const apart = radius + discs[disc + 2];
      if (dx * dx + dy * dy <= apart * apart) return false;
    }
    return true;
  }

  private column(x: number): number {
    const column = Math.floor(((x - this.area.left) / this.area.width) * this.columns);
    return Math.max(0, Math.min(this.columns - 1, column));
  }

  private row(y: number): number {
    const row = Math.floor(((y - this.area.bottom) / this.area.height) * this.rows);
    return Math.max(0, Math.min(this.rows - 1, row));
  }
}
