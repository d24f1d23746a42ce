import type { StateCreator } from "zustand";
import { onStorageFailure } from "./storage.ts";
import type { Lab } from "./store.ts";

/** A button beside a notice's words, such as Undo. */
export interface NoticeAction {
  label: string;
  run: () => void;
}

export interface Notice {
  message: string;
  action?: NoticeAction;
}

export interface NoticeSlice {
  /** What the user is being told, oldest first. */
  notices: Notice[];
  /** Replaces a notice with the same words. A notice goes once there has been time to read it. */
  notify: (message: string, action?: NoticeAction) => void;
  dismiss: (message: string) => void;
}

const MOST_NOTICES = 3;

export const createNoticeSlice: StateCreator<Lab, [], [], NoticeSlice> = (set, get) => {
  // Deferred, because storage may fail while the store is still being put together.
  onStorageFailure((message) => queueMicrotask(() => get().notify(message)));
  return {
    notices: [],
    notify(message, action) {
      const others = get().notices.filter((notice) => notice.message !== message);
      set({ notices: [...others, { message, action }].slice(-MOST_NOTICES) });
    },
    dismiss(message) {
      set({ notices: get().notices.filter((notice) => notice.message !== message) });
    },
  };
};
