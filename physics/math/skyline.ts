/** A symmetric positive definite matrix that keeps each row from its first non-zero on. */
export class Skyline {
  private readonly first: Int32Array;
  /** Entry (row, column) is at `offset[row] + column`. */
  private readonly offset: Int32Array;
  private readonly entries: Float64Array;

  /** `first[row]` is the column of that row's first non-zero. */
  constructor(first: Int32Array) {
    this.first = first;
    this.offset = new Int32Array(first.length);
    let stored = 0;
    for (let row = 0; row < first.length; row++) {
      this.offset[row] = stored - first[row];
      stored += row - first[row] + 1;
    }
    this.entries = new Float64Array(stored);
  }

  reset(diagonal: Float64Array): void {
    this.entries.fill(0);
    for (let row = 0; row < diagonal.length; row++) this.add(row, row, diagonal[row]);
  }

  /** Only the lower triangle is kept: `column` ≤ `row`. */
  add(row: number, column: number, value: number): void {
    this.entries[this.offset[row] + column] += value;
  }

  /** Cholesky's A = L Lᵀ, in place. No pivot is let below `least`, which rounding could do. */
  factor(least: Float64Array): void {
    const { first, offset, entries } = this;
    for (let row = 0; row < first.length; row++) {
      const here = offset[row];
      for (let column = first[row]; column <= row; column++) {
        const there = offset[column];
        let sum = entries[here + column];
        for (let k = Math.max(first[row], first[column]); k < column; k++) {
          sum -= entries[here + k] * entries[there + k];
        }
        entries[here + column] =
          column < row ? sum / entries[there + column] : Math.sqrt(Math.max(sum, least[row]));
      }
    }
  }

  /** Replaces b by A⁻¹ b, once factored. */
  solve(b: Float64Array): void {
    const { first, offset, entries } = this;
    for (let row = 0; row < first.length; row++) {
      let sum = b[row];
      for (let k = first[row]; k < row; k++) sum -= entries[offset[row] + k] * b[k];
      b[row] = sum / entries[offset[row] + row];
    }
    for (let row = first.length - 1; row >= 0; row--) {
      const value = (b[row] /= entries[offset[row] + row]);
      for (let k = first[row]; k < row; k++) b[k] -= entries[offset[row] + k] * value;
    }
  }
}
