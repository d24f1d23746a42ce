import { useState, type ComponentProps } from "react";
import { Icon, type IconName } from "./Icon.tsx";
import "./controls.css";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "plain" | "primary" | "quiet";
  small?: boolean;
  /** It is meant to be pressed in quick succession, as Step and Undo are. */
  repeats?: boolean;
}

/**
 * A double click or a held Enter presses it once, since the second press would act on whatever the
 * first has put in its place: the next ball's Remove, or the next question's Reveal.
 */
export function Button(props: ButtonProps) {
  const { variant = "plain", small, repeats, disabled, className = "", ...rest } = props;
  const [focused, setFocused] = useState(false);
  const classes = `button button-${variant} ${small ? "button-small" : ""} ${className}`;
  return (
    <button
      type="button"
      className={classes}
      // A disabled button would drop the focus, so until the focus leaves it only acts as one.
      disabled={disabled && !focused}
      aria-disabled={disabled || undefined}
      {...rest}
      onFocusCapture={() => setFocused(true)}
      onBlurCapture={() => setFocused(false)}
      onKeyDownCapture={(event) => {
        if (event.key === "Enter" && event.repeat && !repeats) event.preventDefault();
      }}
      onClick={(event) => {
        if (disabled || (event.detail > 1 && !repeats)) event.preventDefault();
        else rest.onClick?.(event);
      }}
    />
  );
}

/** A quiet button that shows only an icon. `name` is its tooltip, and names it for a screen reader. */
export function IconButton({
  icon,
  name,
  ...rest
}: ButtonProps & { icon: IconName; name: string }) {
  return (
    <Button variant="quiet" aria-label={name} title={name} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
