import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Button, type ButtonProps } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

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

export function Menu({ label, name, small, variant, align = "start", children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button small={small} variant={variant} aria-label={name}>
          {label}
          <Icon name="down" />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        {/* It lies outside every landmark of the page, so it is one itself. */}
        <section aria-label="Open menu">
          <DropdownMenu.Content
            className="menu"
            tabIndex={0}
            align={align}
            sideOffset={6}
            collisionPadding={8}
          >
            {children}
          </DropdownMenu.Content>
        </section>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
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
  if (checked === undefined) {
    return (
      <DropdownMenu.Item className="menu-item" {...rest}>
        {children}
      </DropdownMenu.Item>
    );
  }
  return (
    <DropdownMenu.CheckboxItem className="menu-item" checked={checked} {...rest}>
      <span className="menu-tick">{checked && <Icon name="check" />}</span>
      {children}
    </DropdownMenu.CheckboxItem>
  );
}

export function MenuHeading({ children }: { children: ReactNode }) {
  return <DropdownMenu.Label className="menu-heading">{children}</DropdownMenu.Label>;
}
