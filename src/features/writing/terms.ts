// An expression as the editor's menus hold it. It may name a body or a pin that has been removed.
import { ALL_KINDS, type BodyRef } from "../../scene/kinds/index.ts";
import type { Expression, Step } from "../../store/lesson-plan.ts";
import { MOMENTS, QUANTITIES, type QuantityName } from "../lessons/format/quantities.ts";
import { offeredBodies } from "./steps.ts";

/** Each is a word of the expression, or empty. */
export interface TermWords {
  name: string;
  body: string;
  moment: string;
  pin: string;
  prefix: string;
}

export const isQuantity = (name: string): name is QuantityName => Object.hasOwn(QUANTITIES, name);

function wordsOf(term: string): TermWords {
  const [name, ...words] = term.trim().split(/\s+/);
  const find = (test: (word: string) => boolean) => words.find(test) ?? "";
  const isMoment = (word: string) => Object.hasOwn(MOMENTS, word);
  return {
    name,
    body: find((word) => word.includes(":") && !word.startsWith("pin:")),
    moment: find(isMoment),
    pin: find((word) => word.startsWith("pin:")),
    prefix: find((word) => !word.includes(":") && !isMoment(word)),
  };
}

export function splitExpression(expression: Expression) {
  const [first, sign = "", second] = expression.split(/ ([-+/%]) /);
  return { sign, terms: (sign ? [first, second] : [first]).map(wordsOf) };
}

export function joinExpression(terms: TermWords[], sign: string): Expression {
  const written = terms.map(({ name, body, moment, pin, prefix }) =>
    [name, body, moment, pin, prefix].filter(Boolean).join(" "),
  );
  return written.join(` ${sign} `);
}

/** The scene that a term is read from. */
export function sceneOfTerm({ pin }: TermWords, { scene, pins }: Step) {
  return pins[Number.parseInt(pin.slice("pin:".length))]?.scene ?? scene;
}

export const bodyWord = ({ kind, index }: BodyRef): string => `${kind}:${index}`;

/** A term with another quantity, and whichever of its body and its moment that one takes. */
export function withQuantity(term: TermWords, name: QuantityName, step: Step): TermWords {
  const { ofBody, ofScene, timed, unit } = QUANTITIES[name];
  const [first] = offeredBodies(sceneOfTerm(term, step), ALL_KINDS).map(bodyWord);
  const sameUnit = isQuantity(term.name) && QUANTITIES[term.name].unit === unit;
  return {
    name,
    body: ofBody ? term.body || (ofScene ? "" : (first ?? "")) : "",
    moment: timed ? term.moment || "end" : "",
    pin: term.pin,
    prefix: sameUnit ? term.prefix : "",
  };
}

/** Quantities can be joined or compared only if they have one unit. */
export function haveOneUnit(a: TermWords, b: TermWords): boolean {
  const [one, other] = [a, b].map(({ name, prefix }) =>
    isQuantity(name) ? `${prefix} ${QUANTITIES[name].unit}` : name,
  );
  return one === other;
}

/** What a term is most often set against: itself at the start. */
export const atStart = (term: TermWords): TermWords => ({
  ...term,
  moment: term.moment && "start",
});
