/** The sweeps that are remembered. With fewer, a stack of unequal blocks trembles. */
const DEPTH = 30;

/**
 * Anderson's acceleration of the solver's sweeps x → g(x). It takes the mix of the last few g whose
 * residuals g − x cancel best. Sweeps alone would let a heavy body sink through a light one.
 */
export class Anderson {
  private values: Float64Array = new Float64Array(0);
  private size = 0;
  private readonly weights: Float64Array;
  private readonly input: Float64Array;
  private readonly residual: Float64Array;
  private readonly lastOutput: Float64Array;
  private readonly best: Float64Array;
  /** Differences between residuals, made orthonormal, and the same mixes of differences in g. */
  private readonly residualSteps: Float64Array[];
  private readonly outputSteps: Float64Array[];
  private remembered = 0;
  private lastSquare = Infinity;
  private leastError = Infinity;

  constructor(capacity: number) {
    // One buffer for all: making a typed array costs more than a small solve.
    const store = new Float64Array((5 + 2 * DEPTH) * capacity);
    let used = 0;
    const vector = () => store.subarray(used, (used += capacity));
    this.weights = vector();
    this.input = vector();
    this.residual = vector();
    this.lastOutput = vector();
    this.best = vector();
    this.residualSteps = Array.from({ length: DEPTH }, vector);
    this.outputSteps = Array.from({ length: DEPTH }, vector);
  }

  /** `values` holds the first x. Dividing by the root of its gain makes each residual² an energy. */
  begin(values: Float64Array, gains: Float64Array, size: number): void {
    this.values = values;
    this.size = size;
    for (let k = 0; k < size; k++) this.weights[k] = 1 / Math.sqrt(gains[k]);
    this.copy(values, this.input);
    this.remembered = 0;
    this.lastSquare = this.leastError = Infinity;
  }

  /** With g(x) in `values`, and its error: puts the next x there. */
  extrapolate(error: number): void {
    const { values, size, weights, input, residual, lastOutput } = this;
    if (error < this.leastError) {
      this.leastError = error;
      this.copy(values, this.best);
    }
    const mixed = this.remembered > 0;
    if (this.remembered === DEPTH) this.remembered = 0;
    const residualStep = this.residualSteps[this.remembered];
    const outputStep = this.outputSteps[this.remembered];
    for (let k = 0; k < size; k++) {
      const now = (values[k] - input[k]) * weights[k];
      residualStep[k] = now - residual[k];
      outputStep[k] = values[k] - lastOutput[k];
      residual[k] = now;
    }
    const square = this.dot(residual, residual);
    if (mixed && !(square < 4 * this.lastSquare)) {
      // The mix crossed into another set of pushing and slipping contacts, so it is dropped.
      this.copy(lastOutput, values);
      this.remembered = 0;
      this.lastSquare = Infinity;
    } else {
      if (this.lastSquare < Infinity) this.remember(residualStep, outputStep, square);
      this.lastSquare = square;
      this.copy(values, lastOutput);
      for (let n = 0; n < this.remembered; n++) {
        this.subtract(values, this.outputSteps[n], this.dot(residual, this.residualSteps[n]));
      }
    }
    this.copy(values, input);
  }

  /** Puts the best g so far in `values`, and returns its error. */
  takeBest(): number {
    this.copy(this.best, this.values);
    return this.leastError;
  }

  private remember(residualStep: Float64Array, outputStep: Float64Array, square: number): void {
    const whole = this.dot(residualStep, residualStep);
    for (let n = 0; n < this.remembered; n++) {
      const share = this.dot(residualStep, this.residualSteps[n]);
      this.subtract(residualStep, this.residualSteps[n], share);
      this.subtract(outputStep, this.outputSteps[n], share);
    }
    const left = this.dot(residualStep, residualStep);
    // A step that is lost in rounding, or adds nothing new, would throw the mix far off.
    if (!(left > 1e-14 * (whole + square))) {
      this.remembered = 0;
      return;
    }
    const by = 1 / Math.sqrt(left);
    for (let k = 0; k < this.size; k++) {
      residualStep[k] *= by;
      outputStep[k] *= by;
    }
    this.remembered++;
  }

  private dot(a: Float64Array, b: Float64Array): number {
    let sum = 0;
    for (let k = 0; k < this.size; k++) sum += a[k] * b[k];
    return sum;
  }

  private subtract(from: Float64Array, vector: Float64Array, by: number): void {
    for (let k = 0; k < this.size; k++) from[k] -= by * vector[k];
  }

  private copy(from: Float64Array, to: Float64Array): void {
    for (let k = 0; k < this.size; k++) to[k] = from[k];
  }
}
