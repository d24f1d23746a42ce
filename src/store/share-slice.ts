import type { StateCreator } from "zustand";
import { isEmbedded, type Fragment } from "./fragment.ts";
import type { Lab } from "./store.ts";

export interface ShareSlice {
  /** The lab is inside another page, in its compact layout. Settled when the page loads. */
  embedded: boolean;
  /** The link or shelved set-up on show. Meanwhile the user's own scene and pins are left alone. */
  visit: Fragment | null;
  /** The address holds a link that has yet to be read. */
  arriving: boolean;
}

export const createShareSlice: StateCreator<Lab, [], [], ShareSlice> = () => ({
  embedded: isEmbedded(),
  visit: null,
  arriving: false,
});
