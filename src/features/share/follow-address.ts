import type { StoreApi } from "zustand";
import type { Lab } from "../../store/store.ts";
import { isEmbedded, readFragment, type Fragment } from "../../store/fragment.ts";
import type { Visits } from "./visits.ts";

let visits: Visits | null = null;

/** At once if it can be, so that a visit has ended before anything else answers a new address. */
function withVisits(store: StoreApi<Lab>, act: (visits: Visits) => Promise<void>): void {
  if (visits) void act(visits);
  else void import("./visits.ts").then(({ Visits }) => act((visits ??= new Visits(store))));
}

/** Opens the link in the address, now and whenever it changes. */
export function followAddress(store: StoreApi<Lab>): void {
  function follow() {
    const { visit, arriving, embedded } = store.getState();
    const linked = readFragment(location.hash) !== null;
    if (linked && isEmbedded() !== embedded) return location.reload();
    if (!linked && !visit && !arriving) return;
    store.setState({ arriving: linked });
    withVisits(store, (loaded) => loaded.follow());
  }
  addEventListener("hashchange", follow);
  follow();
}

/** Opens a link or a shelved set-up as it was made, or with null goes back to the user's own. */
export function goTo(store: StoreApi<Lab>, fragment: Fragment | null): void {
  withVisits(store, (loaded) => loaded.go(fragment));
}

/** Notes at once any change to the link or shelved set-up on show. */
export function noteVisit(): void {
  visits?.note();
}

export function leaveVisit(store: StoreApi<Lab>): void {
  goTo(store, null);
}
