import type { ComponentProps } from "react";
import "./controls.css";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "plain" | "primary" | "quiet";
  small?: boolean;
}

export function Button({ variant = "plain", small, className = "", ...rest }: ButtonProps) {
  const classes = `button button-${variant} ${small ? "button-small" : ""} ${className}`;
  return <button type="button" className={classes} {...rest} />;
}
