import type { RunData, WriteRun } from "./run-data.ts";

type Results = Pick<RunData, "recorded" | "forecast">;
type Shown = Results & { concealed: boolean };

const NONE: Results = { recorded: null, forecast: [] };

/** Keeps a run's results out of the store while it is closed, so that no view can show them. */
export class Curtain {
  private readonly get: () => Shown;
  private readonly set: (change: Partial<Shown>) => void;
  private withheld: Results | null = null;

  constructor(get: () => Shown, set: (change: Partial<Shown>) => void) {
    this.get = get;
    this.set = set;
  }

  readonly write: WriteRun = (change) => {
    if (!this.withheld) return this.set(change);
    const { recorded, forecast } = { ...this.withheld, ...change };
    this.withheld = { recorded, forecast };
    this.set({ ...change, ...NONE });
  };

  close(): void {
    const { recorded, forecast } = this.get();
    this.withheld ??= { recorded, forecast };
    this.set({ ...NONE, concealed: true });
  }

  open(): void {
    const { withheld } = this;
    this.withheld = null;
    this.set({ ...withheld, concealed: false });
  }
}
