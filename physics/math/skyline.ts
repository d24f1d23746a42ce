/** A symmetric positive definite matrix that keeps each row from its first non-zero on. */
export class Skyline {
  private readonly first: Int32Array;
  /** Entry (row, column) is at `offset[row] + column`. */
  private readonly offset: Int32Array;
  private readonly entries: Float64Array;

  /** `first[row]` is the column of that row's first non-zero. */
  constructor(first: Int32Array) {
    const { offset, stored } = layOut(first);
    this.first = first;
    this.offset = offset;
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

/** The same shape of matrix, on both sides of the diagonal, with entries that need not be symmetric. */
export class UnsymmetricSkyline {
  private readonly first: Int32Array;
  /** For j ≤ i, entry (i, j) is `lower[offset[i] + j]`, and entry (j, i) is there in `upper`. */
  private readonly offset: Int32Array;
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;

  constructor(first: Int32Array) {
    const { offset, stored } = layOut(first);
    this.first = first;
    this.offset = offset;
    this.lower = new Float64Array(stored);
    this.upper = new Float64Array(stored);
  }

  reset(diagonal: Float64Array): void {
    this.lower.fill(0);
    this.upper.fill(0);
    for (let row = 0; row < diagonal.length; row++) this.add(row, row, diagonal[row]);
  }

  add(row: number, column: number, value: number): void {
    if (column < row) this.lower[this.offset[row] + column] += value;
    else this.upper[this.offset[column] + row] += value;
  }

  /** Doolittle's A = L U, in place. A pivot smaller in size than `least` is given that value. */
  factor(least: Float64Array): void {
    const { first, offset, lower, upper } = this;
    for (let i = 0; i < first.length; i++) {
      const here = offset[i];
      let pivot = upper[here + i];
      for (let j = first[i]; j < i; j++) {
        const there = offset[j];
        let left = lower[here + j];
        let above = upper[here + j];
        for (let k = Math.max(first[i], first[j]); k < j; k++) {
          left -= lower[here + k] * upper[there + k];
          above -= lower[there + k] * upper[here + k];
        }
        lower[here + j] = left / upper[there + j];
        upper[here + j] = above;
        pivot -= lower[here + j] * above;
      }
      upper[here + i] = Math.abs(pivot) < least[i] / 2 ? least[i] : pivot;
    }
  }

  /** Replaces b by A⁻¹ b, once factored. */
  solve(b: Float64Array): void {
    const { first, offset, lower, upper } = this;
    for (let i = 0; i < first.length; i++) {
      for (let k = first[i]; k < i; k++) b[i] -= lower[offset[i] + k] * b[k];
    }
    for (let i = first.length - 1; i >= 0; i--) {
      const value = (b[i] /= upper[offset[i] + i]);
      for (let k = first[i]; k < i; k++) b[k] -= upper[offset[i] + k] * value;
    }
  }
}

function layOut(first: Int32Array) {
  const offset = new Int32Array(first.length);
  let stored = 0;
  for (let row = 0; row < first.length; row++) {
    offset[row] = stored - first[row];
    stored += row - first[row] + 1;
  }
  return { offset, stored };
}
