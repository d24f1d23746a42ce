import { type Setup, justAfter, Simulation } from "../../physics/index.ts";
import type { KeyframeShelf } from "./keyframe-shelf.ts";

/** The impact nearest to `from` on the way to `to`, which may be earlier or later. */
export interface ImpactQuery {
  from: number;
  to: number;
}

/** Finds an impact that no list holds, by replaying the run from a keyframe. */
export class ImpactSearch {
  readonly query: ImpactQuery;
  /** The instant that shows the impact's outcome; null if there is no impact. */
  found: number | null = null;
  private readonly setup: Setup;
  private readonly shelf: KeyframeShelf;
  private stretch: { simulation: Simulation; start: number; end: number };

  constructor(setup: Setup, shelf: KeyframeShelf, query: ImpactQuery) {
    this.setup = setup;
    this.shelf = shelf;
    this.query = query;
    this.stretch = this.replay(query.from, Math.max(query.from, query.to));
  }

  /** True once `found` is the answer. */
  work(effort: number): boolean {
    const { simulation, start, end } = this.stretch;
    const exhausted = simulation.advanceTo(end, { effort }) === "exhausted";
    if (this.forwards) return this.found !== null || !exhausted;
    if (exhausted) return false;
    if (this.found !== null || start <= this.query.to) return true;
    this.stretch = this.replay(start, start);
    return false;
  }

  private get forwards(): boolean {
    return this.query.to > this.query.from;
  }

  private replay(before: number, end: number) {
    const simulation = new Simulation(this.setup, this.shelf.latestBefore(before));
    const { from } = this.query;
    simulation.onImpact = ({ t }) => {
      if (this.forwards && t >= from) this.found ??= justAfter(t);
      if (!this.forwards && justAfter(t) < from) this.found = justAfter(t);
    };
    return { simulation, start: simulation.time, end };
  }
}
