import { createContext, use, useId, useRef, useState } from "react";
import type { KeyboardEvent, ReactNode } from "react";
import { Button, type ButtonProps } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

type Parts = typeof import("./menu-parts.ts").Menu;

const PartsContext = createContext<Parts | null>(null);

function useParts(): Parts {
  const parts = use(PartsContext);
  if (!parts) throw new Error("A menu's item was rendered outside a menu.");
  return parts;
}

interface MenuProps {
  /** What the button shows. */
  label: ReactNode;
  /** The button's name for a screen reader, where `label` is only a value. */
  name?: string;
  small?: boolean;
  variant?: ButtonProps["variant"];
  align?: "start" | "end";
  children: ReactNode;
}

/** A button and its menu, whose code is fetched when the pointer or the focus comes to the button. */
export function Menu({ label, name, small, variant, align = "start", children }: MenuProps) {
  const [Radix, setRadix] = useState<Parts | null>(null);
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null!);
  const wentElsewhere = useRef(false);
  const id = useId();

  function load() {
    if (Radix) return;
    import("./menu-parts.ts").then(
      (file) => setRadix(file.Menu),
      () => setOpen(false),
    );
  }
  function show(wanted: boolean) {
    load();
    wentElsewhere.current = false;
    setOpen(wanted);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") setOpen(false);
    if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    show(event.key === "ArrowDown" || !open);
  }

  return (
    <>
      <Button
        ref={button}
        id={id}
        small={small}
        variant={variant}
        aria-label={name}
        aria-haspopup="menu"
        aria-expanded={open}
        data-state={open ? "open" : "closed"}
        onPointerEnter={load}
        onFocus={load}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0 || event.ctrlKey) return;
          // The focus is to go to the menu, and not to the button.
          if (!open) event.preventDefault();
          show(!open);
        }}
      >
        {label}
        <Icon name="down" />
      </Button>
      {Radix && (
        <Radix.Root modal={false} open={open} onOpenChange={setOpen}>
          <Radix.Anchor virtualRef={button} />
          <Radix.Portal>
            {/* It lies outside every landmark of the page, so it is one itself. */}
            <section aria-label="Open menu">
              <Radix.Content
                className="menu"
                aria-labelledby={id}
                tabIndex={0}
                align={align}
                sideOffset={6}
                collisionPadding={8}
                onInteractOutside={(event) => {
                  if (button.current.contains(event.target as Node)) event.preventDefault();
                  else wentElsewhere.current = true;
                }}
                onCloseAutoFocus={(event) => {
                  event.preventDefault();
                  if (!wentElsewhere.current) button.current?.focus();
                }}
              >
                <PartsContext value={Radix}>{children}</PartsContext>
              </Radix.Content>
            </section>
          </Radix.Portal>
        </Radix.Root>
      )}
    </>
  );
}

interface MenuItemProps {
  onSelect: (event: Event) => void;
  /** Given for an item that can be ticked. */
  checked?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ checked, children, ...rest }: MenuItemProps) {
  const Radix = useParts();
  if (checked === undefined) {
    return (
      <Radix.Item className="menu-item" {...rest}>
        {children}
      </Radix.Item>
    );
  }
  return (
    <Radix.CheckboxItem className="menu-item" checked={checked} {...rest}>
      <span className="menu-tick">{checked && <Icon name="check" />}</span>
      {children}
    </Radix.CheckboxItem>
  );
}

export function MenuHeading({ children }: { children: ReactNode }) {
  const Radix = useParts();
  return <Radix.Label className="menu-heading">{children}</Radix.Label>;
}
