import { useLayoutEffect, useState, type RefObject } from "react";
import { useRef } from "react";
import type { Equation, WorkingStep } from "../../../src/analysis/impacts/report/steps.ts";
import { Tex } from "../../controls/Tex.tsx";

/**
 * How many steps a view must give way by before it no longer overflows sideways, up to `most`.
 * It starts again from none when `content` or the element's width changes.
 */
export function useFit(element: RefObject<HTMLElement | null>, content: unknown, most: number) {
  const [width, setWidth] = useState(0);
  const [fit, setFit] = useState({ content, width, steps: 0 });
  const steps = fit.content === content && fit.width === width ? fit.steps : 0;
  useLayoutEffect(() => {
    const view = element.current;
    if (!view) return undefined;
    function check() {
      if (!view) return;
      setWidth(view.clientWidth);
      const overflows = view.scrollWidth > view.clientWidth;
      if (overflows && steps < most) setFit({ content, width, steps: steps + 1 });
    }
    check();
    // What is inside grows when its fonts or the typesetter arrive.
    const observer = new ResizeObserver(check);
    for (const part of [view, ...view.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [element, content, width, steps, most]);
  return steps;
}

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
