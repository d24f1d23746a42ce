import { useRef, type ReactNode } from "react";
import { Button } from "./Button.tsx";

/** Tab could never get through more rows than this, in practice. */
const LONG = 12;

/** Gives the keyboard a way past a long list, by a button that shows only while it has the focus. */
export function SkipList({ rows, children }: { rows: number; children: ReactNode }) {
  const end = useRef<HTMLSpanElement>(null);
  return (
    <>
      {rows > LONG && (
        <Button small className="skip-list" onClick={() => end.current?.focus()}>
          Skip the list
        </Button>
      )}
      {children}
      <span ref={end} className="visually-hidden" tabIndex={-1}>
        End of the list
      </span>
    </>
  );
}
