import { useEffect, useState } from "react";
import type { Notice } from "../../src/store/notice-slice.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { MissingPart } from "../offline/MissingPart.tsx";

/** Time to see a notice, to read it slowly, and to reach its button. */
function millisecondsFor({ message, action }: Notice): number {
  return 5000 + 60 * message.length + (action ? 10_000 : 0);
}

/** It stays while the pointer or the focus is on it. */
function NoticeBar({ notice }: { notice: Notice }) {
  const { message, action } = notice;
  const dismiss = useLab((lab) => lab.dismiss);
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);

  useEffect(() => {
    if (pointed || focused) return undefined;
    const timer = setTimeout(() => dismiss(notice.message), millisecondsFor(notice));
    return () => clearTimeout(timer);
  }, [notice, pointed, focused, dismiss]);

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

export function Notices() {
  const notices = useLab((lab) => lab.notices);
  return (
    <div className="notices">
      <MissingPart />
      {notices.map((notice) => (
        <NoticeBar key={notice.message} notice={notice} />
      ))}
    </div>
  );
}
