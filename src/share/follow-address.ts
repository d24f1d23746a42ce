import type { StoreApi } from "zustand";
import type { Lab } from "../store/store.ts";
import { isEmbedded, readFragment } from "./fragment.ts";

/** Opens the link in the address, now and whenever it changes. */
export function followAddress(store: StoreApi<Lab>): void {
  function follow() {
    const { visit, arriving, embedded } = store.getState();
    const linked = readFragment(location.hash) !== null;
    if (linked && isEmbedded() !== embedded) return location.reload();
    if (!linked && !visit && !arriving) return;
    store.setState({ arriving: linked });
    void import("./visits.ts").then(({ visitsOf }) => visitsOf(store).follow());
  }
  addEventListener("hashchange", follow);
  follow();
}
