import { render } from "katex";
import "katex/dist/katex.css";
import { useLayoutEffect, useRef } from "react";

export interface TexProps {
  source: string;
  /** On a line of its own, with full-size fractions and sums. */
  block?: boolean;
}

/** Import `Tex` instead, which keeps KaTeX out of the first load. */
export default function Typeset({ source, block = false }: TexProps) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    render(source, element.current, {
      displayMode: block,
      fleqn: true,
      output: "htmlAndMathml",
      throwOnError: false,
    });
  }, [source, block]);
  return <span ref={element} className={block ? "tex tex-block" : "tex"} />;
}
