import { useMemo, useRef, useState } from "react";
import {
  keepPublishedAddress,
  MOST_QR_CHARACTERS,
  qrCodeOf,
  reachWarning,
  readAddress,
} from "../../../src/features/share/address.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { TextField } from "../../controls/TextField.tsx";

interface AddressFieldProps {
  /** This lab's own address. */
  here: string;
  published: string | null;
  onChange: (published: string | null) => void;
}

/** Where links lead. It is only asked for where this lab's own address will not do. */
export function AddressField({ here, published, onChange }: AddressFieldProps) {
  const warning = reachWarning(published ?? here);

  function commit(typed: string): string | null {
    const address = readAddress(typed);
    if (!address && typed.trim() !== "")
      return "Give a web address, such as https://example.org/lab/";
    keepPublishedAddress(address);
    onChange(address);
    return null;
  }

  if (!published && !warning) return null;
  return (
    <div className={warning ? "share-address share-warning" : "share-address"}>
      <p role="status">
        {warning ? <strong>{warning}</strong> : "Links lead to the lab at this address."}{" "}
        {warning && "Give the address of a published Impact Lab, and links will lead there."}
      </p>
      <TextField
        label="Address of a published lab"
        placeholder="https://example.org/impact-lab/"
        value={published ?? ""}
        onCommit={commit}
      />
    </div>
  );
}

interface CopyFieldProps {
  /** What the text is: "Link". */
  name: string;
  text: string;
  primary?: boolean;
}

export function CopyField({ name, text, primary }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState({ text: "", outcome: "" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "Copied." });
    } catch {
      // A page served over plain http has no clipboard.
      field.current?.focus();
      setLast({ text, outcome: "Selected: press Ctrl+C, or ⌘C, to copy it." });
    }
  }

  return (
    <div className="share-copy">
      <input
        ref={field}
        className="field"
        aria-label={name}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button variant={primary ? "primary" : "plain"} onClick={() => void copy()}>
        Copy {name.toLowerCase()}
      </Button>
      <p role="status">{last.text === text && last.outcome}</p>
    </div>
  );
}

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
