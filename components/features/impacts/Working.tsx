import { useRef } from "react";
import type { Equation, WorkingStep } from "../../../src/analysis/impacts/working/steps.ts";
import { Tex } from "../../controls/Tex.tsx";
import { useFit } from "./use-fit.ts";

/** Sizes of type, tried in turn, since a long fraction cannot wrap. */
const SIZES = ["100%", "88%", "76%", "66%", "56%"];

/** Each link of the chain is set apart, so that a long one wraps at its equals signs. */
function Chain({ equation }: { equation: Equation }) {
  const [name, ...links] = equation;
  const view = useRef<HTMLDivElement>(null);
  const fontSize = SIZES[useFit(view, equation, SIZES.length - 1)];
  return (
    <div ref={view} className="working-equation">
      <Tex source={`\\displaystyle ${name}`} />
      <div style={{ fontSize }}>
        {links.map((link, place) => (
          <Tex key={place} source={`\\displaystyle {}= ${link}`} />
        ))}
      </div>
    </div>
  );
}

export function Working({ steps }: { steps: WorkingStep[] }) {
  return (
    <ol className="working" aria-label="Working">
      {steps.map(({ text, equations }, place) => (
        <li key={place}>
          <p>{text}</p>
          {equations.map((equation) => (
            <Chain key={equation[0]} equation={equation} />
          ))}
        </li>
      ))}
    </ol>
  );
}
