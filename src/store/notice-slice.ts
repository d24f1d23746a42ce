import type { StateCreator } from "zustand";
import { onStorageFailure } from "./storage.ts";
import type { Lab } from "./store.ts";

export interface NoticeSlice {
  /** What the user is being told, oldest first. */
  notices: string[];
  notify: (message: string) => void;
  dismiss: (message: string) => void;
}

const MOST_NOTICES = 3;

export const createNoticeSlice: StateCreator<Lab, [], [], NoticeSlice> = (set, get) => {
  // Deferred, because storage may fail while the store is still being put together.
  onStorageFailure((message) => queueMicrotask(() => get().notify(message)));
  return {
    notices: [],
    notify(message) {
      const { notices } = get();
      if (!notices.includes(message)) set({ notices: [...notices, message].slice(-MOST_NOTICES) });
    },
    dismiss(message) {
      set({ notices: get().notices.filter((notice) => notice !== message) });
    },
  };
};
