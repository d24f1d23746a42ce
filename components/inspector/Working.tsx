import type { Equation, Step } from "../../src/inspector/steps.ts";
import { Tex } from "../typeset/Tex.tsx";

/** Each link of the chain is set apart, so that a long one wraps at its equals signs. */
function Chain({ equation: [name, ...links] }: { equation: Equation }) {
  return (
    <div className="working-equation">
      <Tex source={`\\displaystyle ${name}`} />
      <div>
        {links.map((link, place) => (
          <Tex key={place} source={`\\displaystyle {}= ${link}`} />
        ))}
      </div>
    </div>
  );
}

export function Working({ steps }: { steps: Step[] }) {
  return (
    <ol className="working" aria-label="Working">
      {steps.map(({ say, equations }, place) => (
        <li key={place}>
          <p>{say}</p>
          {equations.map((equation) => (
            <Chain key={equation[0]} equation={equation} />
          ))}
        </li>
      ))}
    </ol>
  );
}
