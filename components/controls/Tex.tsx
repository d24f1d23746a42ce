import { onDemand } from "./on-demand.tsx";
import type { TexProps } from "./Typeset.tsx";
import "./tex.css";

function Source({ source }: TexProps) {
  return <code title="The typesetter could not be loaded. Reload to try again.">{source}</code>;
}

/** Typeset mathematics, with MathML for screen readers. */
export const Tex = onDemand<TexProps>(
  () => import("./Typeset.tsx").catch(() => ({ default: Source })),
  ({ block }) => <span className={block ? "tex tex-block" : "tex"} aria-busy="true" />,
);
