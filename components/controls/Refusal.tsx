import { Popover } from "radix-ui";
import type { ReactNode, RefObject } from "react";

interface RefusalProps {
  id: string;
  field: RefObject<HTMLElement | null>;
  /** Called at a press anywhere but in the field. */
  onLeave: () => void;
  onEscape: () => void;
  children: ReactNode;
}

/** Says, over a field, why what was typed in it is refused. */
export default function Refusal({ id, field, onLeave, onEscape, children }: RefusalProps) {
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={field as RefObject<HTMLElement>} />
      <Popover.Portal>
        <Popover.Content
          className="refusal"
          role="alert"
          id={id}
          side="top"
          sideOffset={6}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onPointerDownOutside={({ target }) => target === field.current || onLeave()}
          onEscapeKeyDown={onEscape}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
