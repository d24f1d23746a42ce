// Reads printed mathematics as a person would, knowing nothing of the code that printed it.

const FUNCTIONS = {
  "\\sin": Math.sin,
  "\\cos": Math.cos,
  "\\tan": Math.tan,
  "\\exp": Math.exp,
  "\\ln": Math.log,
  "\\min": Math.min,
  "\\max": Math.max,
  "\\operatorname{sgn}": Math.sign,
  "\\operatorname{step}": (value) => (value >= 0 ? 1 : 0),
};

const TOKEN = /\\(?:operatorname|d?dot)\{[^}]+\}|\\?[a-zA-Z]+_(?:\\[a-z]+|\w)|\\[a-z]+|[\d.]+|\S/g;
const ENDS = new Set(["+", "-", ")", "}", ",", "\\rvert", undefined]);

/** The value of some TeX, given each symbol's by its TeX. A Σ has one term. */
export function evaluate(tex, symbols) {
  // Spaces are not printed, so "2\,3" is read as 23.
  const plain = tex.replace(/\\ \\mathrm.*|\\left|\\right|\\sum/g, "").replace(/\\[,!]/g, " ");
  const tokens = plain.replace(/(\d) +(?=\d)/g, "$1").match(TOKEN);
  const take = (token) => tokens[0] === token && tokens.shift();
  function upTo(closing) {
    const value = sum();
    if (!take(closing)) throw new Error(`No ${closing} in ${tex}`);
    return value;
  }
  function atom() {
    const token = tokens.shift();
    if (/^[\d.]/.test(token)) return Number(token);
    if (token === "(") return upTo(")");
    if (token === "{") return upTo("}");
    if (token === "\\lvert") return Math.abs(upTo("\\rvert"));
    if (token === "\\sqrt") return Math.sqrt(atom());
    if (token === "\\frac" || token === "\\tfrac") return atom() / atom();
    if (token in FUNCTIONS) {
      if (!take("(")) return FUNCTIONS[token](atom());
      const values = [sum()];
      while (take(",")) values.push(sum());
      take(")");
      return FUNCTIONS[token](...values);
    }
    if (token === "\\pi") return Math.PI;
    if (!(token in symbols)) throw new Error(`${token} is never defined, in ${tex}`);
    return symbols[token];
  }
  function power() {
    const base = atom();
    return take("^") ? base ** atom() : base;
  }
  function product() {
    let value = power();
    while (take("\\cdot") || take("\\times") || !ENDS.has(tokens[0])) value *= power();
    return value;
  }
  function sum() {
    let value = take("-") ? -product() : product();
    for (let sign; (sign = take("+") || take("-"));) value += sign === "+" ? product() : -product();
    return value;
  }
  const value = sum();
  if (tokens.length > 0) throw new Error(`${tokens[0]} is left over in ${tex}`);
  return value;
}

/** The symbols with each of these equations' left sides added, in order. */
export function define(symbols, equations) {
  const known = { ...symbols };
  for (const [name, value] of equations.map((equation) => equation.split(" = "))) {
    known[name] = evaluate(value, known);
  }
  return known;
}

/** The rows of the last matrix in some TeX. */
export function evaluateMatrix(tex, symbols) {
  const [, inside] = /.*\\begin\{bmatrix\}(.*)\\end/.exec(tex);
  return inside.split("\\\\").map((row) => row.split("&").map((cell) => evaluate(cell, symbols)));
}
