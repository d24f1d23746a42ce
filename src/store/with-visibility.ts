import type { StateCreator } from "zustand";
import { ALL_VISIBLE, altersNumbers, type Visibility } from "../analysis/visibility/policy.ts";
import { RESULTS, visibleResults, type Results } from "../analysis/visibility/results.ts";
import type { Lab } from "./store.ts";

type Change = Partial<Lab> | ((lab: Lab) => Partial<Lab>);

const withholds = (policy: Visibility) => policy.concealed || altersNumbers(policy);

function resultsOf(lab: Lab): Partial<Results> {
  return Object.fromEntries(RESULTS.map((name) => [name, lab[name]]));
}

/**
 * Keeps out of the store whatever the policy hides, so that no view can show it. Every change passes
 * through `visibleResults`. The exact results are held here, and only the slices' `get` has them.
 */
export function withVisibility(
  create: StateCreator<Lab, [], [], Omit<Lab, keyof Visibility>>,
): StateCreator<Lab> {
  return (set, get, store) => {
    /** Null while nothing is withheld, when the store's own are exact. */
    let exact: Partial<Results> | null = null;

    const read = (): Lab => (exact ? { ...get(), ...exact } : get());

    function write(given: Change): void {
      const change = typeof given === "function" ? given(read()) : given;
      const lab = { ...read(), ...change };
      if (!withholds(lab) && !exact) return set(change);
      exact = withholds(lab) ? resultsOf(lab) : null;
      return set({ ...change, ...visibleResults(lab) });
    }

    store.setState = write;
    return { ...ALL_VISIBLE, ...create(write, read, store) };
  };
}
