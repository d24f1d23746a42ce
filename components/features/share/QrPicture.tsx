import { useMemo, useState } from "react";
import { MOST_QR_CHARACTERS, qrCodeOf } from "../../../src/features/share/address.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";

const SHORTEN = "Removing pinned runs or measurements shortens it.";

export function QrPicture({ link, title }: { link: string; title: string }) {
  const code = useMemo(() => qrCodeOf(link), [link]);
  const [large, setLarge] = useState(false);
  if (!code) {
    const [length, most] = [link.length, MOST_QR_CHARACTERS].map((n) => n.toLocaleString("en"));
    return (
      <p className="share-warning">
        This link is too long for a QR code: it has {length} characters, and a code holds {most}.{" "}
        {SHORTEN}
      </p>
    );
  }
  const picture = (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      {/* Black on white in either theme: many cameras cannot read the reverse. */}
      <rect width={code.size} height={code.size} fill="white" />
      <path d={code.path} fill="black" />
    </svg>
  );
  return (
    <>
      {picture}
      {code.dense && <p>This code is dense, and hard to scan from far away. {SHORTEN}</p>}
      <Button onClick={() => setLarge(true)}>Show the code large</Button>
      {large && (
        <Dialog title={`Scan to open: ${title}`} onClose={() => setLarge(false)}>
          <div className="qr-large">{picture}</div>
        </Dialog>
      )}
    </>
  );
}
