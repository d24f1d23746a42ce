import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { DialogNotices } from "./Notices.tsx";
import { isIn } from "./input-events.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** For two columns or a table. */
  wide?: boolean;
  children: ReactNode;
}

/** A menu's item goes with its menu, so the menu's button stands in for it. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const button = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return button ? document.getElementById(button) : focused;
}

/** Open for as long as it is rendered. Closing gives the focus back to whatever opened it. */
export function Dialog({ title, onClose, wide = false, children }: DialogProps) {
  const [opener] = useState(findOpener);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-veil" />
        <Radix.Content
          className={wide ? "dialog dialog-wide" : "dialog"}
          aria-describedby={undefined}
          // The first Escape only drops what is being typed.
          onEscapeKeyDown={(event) => isIn(event, "[data-settled=false]") && event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="dialog-head">
            <Radix.Title>{title}</Radix.Title>
            <Radix.Close asChild>
              <Button variant="quiet" aria-label="Close">
                <Icon name="close" />
              </Button>
            </Radix.Close>
          </div>
          {/* A stop for Tab, so that a long text with no controls can be scrolled by keyboard. */}
          <div className="dialog-body" role="group" aria-label={title} tabIndex={0}>
            {children}
          </div>
          <DialogNotices />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
