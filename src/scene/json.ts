import { printParseErrorCode, visit } from "jsonc-parser";
import { quote, SceneError } from "./fields/scene-error.ts";

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: "this number is malformed",
  PropertyNameExpected: "a key in double quotes is missing; decimals take a point, not a comma",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the scene's closing }",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfNumber: "this number is cut short",
};

const STRAY_WORD = "is neither a number nor in straight double quotes";

/** A scene nests five deep at most; this keeps a runaway file from overflowing the stack. */
const DEEPEST = 32;

function refuseAt(line: number, column: number, fault: string): never {
  const place = `line ${line + 1}, column ${column + 1}`;
  throw new SceneError("", `The file is not valid JSON at ${place}: ${fault}.`);
}

/** JSON with comments and trailing commas. A repeated key is refused: either might be meant. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new SceneError("", "The file is empty.");
  if (text.includes("\0")) throw new SceneError("", "The file is not UTF-8 text. Save it as that.");
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let key = "";
  const add = (value: unknown) => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: (typeof open)[number], line: number, column: number) => {
    add(container);
    if (open.push(container) > DEEPEST) refuseAt(line, column, "the brackets nest too deep");
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column) {
        if (name === "__proto__") refuseAt(line, column, `${quote(name)} cannot be a key`);
        if (Object.hasOwn(open[open.length - 1], name)) {
          refuseAt(line, column, `${quote(name)} is given twice`);
        }
        key = name;
      },
      onError(code, offset, length, line, column) {
        const kind = printParseErrorCode(code);
        const stray = `${quote(text.slice(offset, offset + length))} ${STRAY_WORD}`;
        const fault = kind === "InvalidSymbol" ? stray : SYNTAX_FAULTS[kind];
        refuseAt(line, column, fault ?? "this text holds a character that must be escaped");
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
