import { useEffect, useState, useSyncExternalStore } from "react";
import { create } from "zustand";
import type { Notice } from "../../src/store/notices.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { listen } from "./input-events.ts";
import "./notices.css";

const useOpenDialogs = create(() => 0);

/** Time to see a notice, to read it slowly, and to reach its button. */
function millisecondsFor({ message, action }: Notice): number {
  return 5000 + 60 * message.length + (action ? 10_000 : 0);
}

const watchVisibility = (visibilitychange: () => void) => listen(document, { visibilitychange });

/** It stays while the pointer or the focus is on it, and while the page is out of sight. */
function NoticeBar({ notice }: { notice: Notice }) {
  const { message, action } = notice;
  const dismiss = useLab((lab) => lab.dismiss);
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const unseen = useSyncExternalStore(watchVisibility, () => document.hidden);
  const held = pointed || focused || unseen;

  useEffect(() => {
    if (held) return undefined;
    const timer = setTimeout(() => dismiss(notice.message), millisecondsFor(notice));
    return () => clearTimeout(timer);
  }, [notice, held, dismiss]);

  return (
    <div
      className="notice"
      role="alert"
      onPointerEnter={() => setPointed(true)}
      onPointerLeave={() => setPointed(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <p>{message}</p>
      {action && (
        <Button
          small
          onClick={() => {
            dismiss(message);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button small variant="quiet" aria-label="Dismiss" onClick={() => dismiss(message)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

const toBar = (notice: Notice) => <NoticeBar key={notice.message} notice={notice} />;

export function Notices() {
  const notices = useLab((lab) => lab.notices);
  const covered = useOpenDialogs() > 0;
  return <div className="notices">{!covered && notices.map(toBar)}</div>;
}

/** A dialog shows new notices at its own foot, where they cover nothing. Earlier ones wait. */
export function DialogNotices() {
  const notices = useLab((lab) => lab.notices);
  const [earlier] = useState(notices);
  useEffect(() => {
    useOpenDialogs.setState((open) => open + 1);
    return () => useOpenDialogs.setState((open) => open - 1);
  }, []);
  return (
    <div className="notices">
      {notices.filter((notice) => !earlier.includes(notice)).map(toBar)}
    </div>
  );
}
