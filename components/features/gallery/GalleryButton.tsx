import { useState } from "react";
import { Button, type ButtonProps } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import type { Purpose } from "./Gallery.tsx";

export const Gallery = onDemand(() => import("./Gallery.tsx"));

export function GalleryButton({ purpose, children, ...rest }: ButtonProps & { purpose: Purpose }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...rest}>
        {children}
        <Icon name="down" />
      </Button>
      {open && <Gallery purpose={purpose} onClose={() => setOpen(false)} />}
    </>
  );
}
