import type { Creator } from "./store.ts";

export interface Notice {
  message: string;
  /** A button beside the words, such as Undo. */
  action?: { label: string; run: () => void };
}

export interface NoticeState {
  /** What the user is being told, oldest first. */
  notices: Notice[];
  /** Replaces a notice with the same words. A notice goes once there has been time to read it. */
  notify: (message: string, action?: Notice["action"]) => void;
  dismiss: (message: string) => void;
  /** Says what the last step did, with a button that undoes it while it is still the last. */
  offerUndo: (message: string) => void;
}

const MOST_NOTICES = 3;

export const createNotices: Creator<NoticeState> = (set, get, store) => {
  const others = (message: string) => get().notices.filter((notice) => notice.message !== message);
  return {
    notices: [],
    notify(message, action) {
      set({ notices: [...others(message), { message, action }].slice(-MOST_NOTICES) });
    },
    dismiss: (message) => set({ notices: others(message) }),
    offerUndo(message) {
      const { past, notify, dismiss, undo } = get();
      notify(message, { label: "Undo", run: undo });
      const stop = store.subscribe((now) => {
        if (now.past === past) return;
        stop();
        dismiss(message);
      });
    },
  };
};
