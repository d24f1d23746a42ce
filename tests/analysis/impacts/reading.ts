import { LAB } from "../../../src/frames/frame.ts";
import { reportImpact } from "../../../src/analysis/impacts/report/index.ts";
import { analyseImpact } from "../../../src/analysis/impacts/analysis.ts";
import { ALL_VISIBLE } from "../../../src/analysis/visibility/policy.ts";
import { addressOf, listedCount } from "../../../src/run/impact-list.ts";
import { capture, record } from "../../run/rig.ts";

/** A scene's run, and what the inspector prints for any of its impacts. */
export function inspectorOf(input) {
  const { scene, setup, recording } = record(input);
  const captures = [];
  function inspect(index, { frame = LAB, moreDigits = true, pivot, policy } = {}) {
    captures[index] ??= capture(setup, addressOf(recording.impacts, index));
    const analysis = analyseImpact(setup, captures[index], frame);
    const lab = { ...ALL_VISIBLE, ...policy, scene, setup };
    const { steps, table, findings, caveats } = reportImpact(lab, analysis, moreDigits, pivot);
    const equations = (steps ?? []).flatMap((step) => step.equations);
    const chain = (name) => equations.find(([first]) => first === name);
    return {
      law: analysis.law,
      analysis,
      equations,
      words: steps?.map(({ text }) => text).join(" "),
      table,
      findings: Object.fromEntries(findings),
      caveats: caveats.join(" "),
      /** The printed result of the equation with this left side. */
      result: (name) => chain(name) && evaluate(chain(name).at(-1)),
    };
  }
  return { count: listedCount(recording.impacts), inspect };
}

const NUMBER = /^\d/;
const TOKEN = /\d+\.?\d*(e-?\d+)?|\\[a-zA-Z]+|\S/g;

function tokensOf(tex) {
  const bare = tex
    .replace(/\\ \\mathrm\{.*$/, "")
    .replace(/(\d)\\times 10\^\{(-?\d+)\}/g, "$1e$2")
    .replaceAll("\\tfrac12", "0.5")
    .replace(/\\(bigl|bigr|left|right| )/g, "");
  return bare.match(TOKEN);
}

export function isArithmetic(tex) {
  return tokensOf(tex).every((token) =>
    /^(\d|[-+(){},^]|\\(times|cdot|frac|pi|sqrt)$)/.test(token),
  );
}

function combine(a, b, operation) {
  if (!Array.isArray(a) && !Array.isArray(b)) return operation(a, b);
  return (Array.isArray(a) ? a : b).map((_, k) => operation(a[k] ?? a, b[k] ?? b));
}

/**
 * Does printed arithmetic as a student would, on numbers and vectors. With `minus` = 1 nothing
 * cancels, which gives the size that the rounding of the printed numbers is relative to.
 */
export function evaluate(tex, minus = -1) {
  const tokens = tokensOf(tex);
  const take = (token) => tokens[0] === token && tokens.shift();
  const times = (a, b) => combine(a, b, (x, y) => x * y);
  function atom() {
    const token = tokens.shift();
    if (NUMBER.test(token)) return Number(token);
    if (token === "\\pi") return Math.PI;
    if (token === "\\sqrt") return Math.sqrt(atom());
    if (token === "\\frac") return combine(atom(), atom(), (x, y) => x / y);
    const close = { "(": ")", "{": "}" }[token];
    const parts = [sum()];
    while (take(",")) parts.push(sum());
    if (!close || !take(close)) throw new Error(`Cannot read ${tex}`);
    return parts.length > 1 ? parts : parts[0];
  }
  function factor() {
    if (take("-")) return times(minus, factor());
    const base = atom();
    return take("^") ? base ** atom() : base;
  }
  function product() {
    let value = factor();
    for (;;) {
      if (take("\\times")) value = times(value, factor());
      else if (take("\\cdot")) value = times(value, factor()).reduce((x, y) => x + y);
      else return value;
    }
  }
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") {
      const sign = tokens.shift() === "+" ? 1 : minus;
      value = combine(value, product(), (x, y) => x + sign * y);
    }
    return value;
  }
  const value = sum();
  if (tokens.length > 0) throw new Error(`Cannot read ${tex}`);
  return value;
}

/** Eight printed figures, through a few products and a square. */
const PRINTED = 4e-7;

/** The equations whose printed numbers do not come to their printed result. */
export function slipsIn(equations) {
  return equations.filter((chain) => {
    const numbers = chain.at(-2);
    if (!isArithmetic(numbers)) return false;
    const [got, size, want] = [evaluate(numbers), evaluate(numbers, 1), evaluate(chain.at(-1))].map(
      (value) => [value].flat(),
    );
    const allowed = PRINTED * Math.max(...size) + 1e-12;
    return got.length !== want.length || want.some((x, k) => !(Math.abs(x - got[k]) <= allowed));
  });
}

export function column({ columns }, rows, name) {
  const place = columns.findIndex(({ symbol, subscript = "" }) => symbol + subscript === name);
  return rows.map(({ cells }) => parseFloat(cells[place].replaceAll("−", "-")));
}
