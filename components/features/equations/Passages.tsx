import type { Passage } from "../../../src/analysis/equations/derivation.ts";
import { Tex } from "../../controls/Tex.tsx";

/** Equations side by side while they fit. Being inline, a long one breaks at its signs. */
export function Row({ equations }: { equations: string[] }) {
  return (
    <div className="equation-row">
      {equations.map((equation, index) => (
        <Tex key={index} source={`\\displaystyle ${equation}`} />
      ))}
    </div>
  );
}

function Sentence({ text }: { text: string }) {
  return <p>{text.split("$").map((part, i) => (i % 2 ? <Tex key={i} source={part} /> : part))}</p>;
}

export function Passages({ passages }: { passages: Passage[] }) {
  return passages.map((passage, index) =>
    typeof passage === "string" ? (
      <Sentence key={index} text={passage} />
    ) : (
      <Row key={index} equations={passage} />
    ),
  );
}
