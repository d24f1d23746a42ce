/** What an address's fragment asks for: a link's set-up, the same embedded, or one on the shelf. */
export interface Fragment {
  kind: "lab" | "embed" | "shelf";
  /** A packed set-up, or the shelf's name for one. */
  code: string;
}

export function readFragment(hash: string): Fragment | null {
  // Some mail programs escape the equals sign.
  const match = /^#(lab|embed|shelf)(?:=|%3D|$)(.*)$/s.exec(hash);
  return match && { kind: match[1] as Fragment["kind"], code: match[2] };
}

export function writeFragment({ kind, code }: Fragment): string {
  return `#${kind}=${code}`;
}

export function isEmbedded(): boolean {
  return typeof location === "object" && readFragment(location.hash)?.kind === "embed";
}
