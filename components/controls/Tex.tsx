import { lazy, Suspense } from "react";
import "./tex.css";
import type { TexProps } from "./Typeset.tsx";

function Source({ source }: TexProps) {
  return <code title="The typesetter could not be loaded. Reload to try again.">{source}</code>;
}

const Typeset = lazy(() => import("./Typeset.tsx").catch(() => ({ default: Source })));

/** Typeset mathematics, with MathML for screen readers. */
export function Tex({ source, block = false }: TexProps) {
  return (
    <Suspense fallback={<span className={block ? "tex tex-block" : "tex"} aria-busy="true" />}>
      <Typeset source={source} block={block} />
    </Suspense>
  );
}
