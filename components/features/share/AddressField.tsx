import {
  keepPublishedAddress,
  reachWarning,
  readAddress,
} from "../../../src/features/share/address.ts";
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
