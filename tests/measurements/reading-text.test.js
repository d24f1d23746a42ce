import { expect, test } from "vitest";
import { withBodies, withColumn, withUnit } from "../../src/measurements/reading/plan.ts";
import { questions, read } from "./files.js";

const TWO_CARTS = {
  t: [0, 0.5, 1],
  x: [
    [0.1, 0.25, -0.004],
    [1.25, 1.5, 2],
  ],
  y: [null, null],
};
const ROWS = "0,0.1,1.25\n0.5,0.25,1.5\n1,-0.004,2\n";
const european = (text) => text.replaceAll(",", ";").replaceAll(".", ",");

test.each([
  [
    "quoted names with a prefix",
    `"Latest: Time (s)","Latest: Position 1 (m)","Latest: Position 2 (m)"\n${ROWS}`,
  ],
  ["semicolons and decimal commas", european(`t (s),x1 (m),x2 (m)\n${ROWS}`)],
  ["tabs and old Mac line ends", `t\tx1\tx2\n${ROWS}`.replaceAll(",", "\t").replaceAll("\n", "\r")],
  ["spaces and a numpy header", `# t (s) x1 (m) x2 (m)\n${ROWS.replaceAll(",", "   ")}`],
  ["titles, settings and a footer", `Lab 4\nMass,0.5\n\nt,x1,x2\n${ROWS}\nMean,0.1,1.5\nThe end\n`],
  ["a row of units", "t,x1,x2\nms,cm,mm\n0,10,1250\n500,25,1500\n1000,-0.4,2000\n"],
  [
    "units after a slash or a word",
    "Zeit in ms;s1/cm;s2 [mm]\n0;10;1250\n500;25;1500\n1000;-0,4;2000",
  ],
  [
    "tolerances beside the units",
    "t (±1 ms),x1 (cm ± 0.1),x2 / mm +/- 1\n0,10,1250\n500,25,1500\n1000,-0.4,2000\n",
  ],
  [
    "a run and a cart before each name",
    `Run 1: Time (s),Run 1: Red: Position (m),Run 1: Blue: Position (m)\n${ROWS}`,
  ],
  ...["t² (s²)", "x^2", "Echo time (ms)", "x model (m)"].map((name) => [
    `a column of ${name}, which is no clock and no body`,
    `t (s),${name},x1 (m),x2 (m)\n${ROWS.replace(/^[\d.]+/gm, "$&,7$&")}`,
  ]),
  ["units in the cells", "t,x1,x2\n0 s,10 cm,1.25 m\n500 ms,25 cm,1.5 m\n1 s,-4 mm,2 m\n"],
  ["the Unicode minus", "t\tx1\tx2\n0\t1,0E−1\t1,250\n0,5\t0,25\t1,500\n1\t−4,0E−3\t2\n"],
  [
    "commas for columns and decimals",
    "t,x1,x2\n0,0,1,000E−1,1,250\n0,5,0,25,1,5\n1,0,−0,004,2,0\n",
  ],
  ["columns in reverse order", "x2,x1,t\n1.25,0.1,0\n1.5,0.25,0.5\n2,-0.004,1\n"],
  ["rows in reverse order", "t,x1,x2\n1,-0.004,2\n0.5,0.25,1.5\n0,0.1,1.25\n"],
  ["clock times", "Time,x1,x2\n0:00.0,0.1,1.25\n0:00.5,0.25,1.5\n0:01.0,-0.004,2\n"],
  ["bodies named in brackets", `t (in s),x (red),x (blue)\n${ROWS}`],
  ["a line of error words", `t,x1,x2\n${ROWS.replace("\n", "\nerror,error,error\n")}`],
  [
    "a date beside the time",
    `Time (s),Date and Time,x1,x2\n${ROWS.replace(/^(.*?),/gm, "$1,45000,")}`,
  ],
  ["French", `Temps (s),Position A (m),Position B (m)\n${ROWS}`],
  ["Japanese", `時間（秒）,位置1（m）,位置2（m）\n${ROWS}`],
  ["a language known by its units alone", `Amser (s),Safle 1 (m),Safle 2 (m)\n${ROWS}`],
  ["carts named by colour", `Set 1:Time(s),Set 1:Position Y(m),Set 1:Position G(m)\n${ROWS}`],
  [
    "PASCO's carts",
    `Time (s) Run #1,"Position, Red (m) Run #1","Position, Blue (m) Run #1"\n${ROWS}`,
  ],
  ["a time column for each body", "t1,x1,t2,x2\n0,0.1,0,1.25\n0.5,0.25,0.5,1.5\n1,-0.004,1,2\n"],
  [
    "one body's table below the other's",
    "mass_A\nt,x\n0,0.1\n0.5,0.25\n1,-0.004\nmass_B\nt,x\n0,1.25\n0.5,1.5\n1,2\n",
  ],
  [
    "derived columns",
    "t,v_{x},x1,p_x,x error,x2\n0,7,0.1,7,7,1.25\n0.5,7,0.25,7,7,1.5\n1,7,-0.004,7,7,2\n",
  ],
  ["UTF-16", Buffer.from(`\uFEFFt,x1,x2\n${ROWS}`, "utf16le")],
  ["Windows-1252", Buffer.from(`Tiempo,Posición 1,Posición 2\n${ROWS}`, "latin1")],
])("two carts are read from a file with %s", (_, source) => {
  expect(read(source)).toMatchObject([TWO_CARTS]);
});

test("Tracker's tracks share a time, and each may have gaps", () => {
  const [run] = read(
    "#multi:\n\tred\t\tblue\t\t\nt\tx\ty\tx\ty\t\n0\t1\t2\t\t\t\n0.1\t3\t4\t5\t6\t\n",
  );
  expect(run).toMatchObject({
    bodies: ["red", "blue"],
    x: [
      [1, 3],
      [NaN, 5],
    ],
    y: [
      [2, 4],
      [NaN, 6],
    ],
  });
  expect(run.notes).toContain("metres were assumed");
});

test("each Vernier block is a run, and a repeated name is a second cart", () => {
  const block = (name) =>
    `Vernier Format 2\na.txt 1/2/2020 9:00:00\n${name}\nTiempo\tPosicion\tPosicion\t\nT\tP\tP\t\ns\tcm\tcm\t\n\n0,0\t1,5\t2\t\n0,1\t2,5\t3\t\n\n`;
  const x = [
    [0.015, 0.025],
    [0.02, 0.03],
  ];
  expect(read(block("Uno") + block("Dos"))).toMatchObject([
    { name: "Uno", x },
    { name: "Dos", x },
  ]);
});

test("runs side by side keep their own times and lengths, with the time first or last", () => {
  const header = "Time (s) Run #1,Position (m) Run #1,Position (m) Run #2,Time (s) Run #2";
  expect(read(`${header}\n0,1,5,0\n0.1,2,6,0.2\n,,7,0.4\n`)).toMatchObject([
    { name: "Run #1", rows: 2, t: [0, 0.1], x: [[1, 2]], notes: "" },
    { name: "Run #2", rows: 3, t: [0, 0.2, 0.4], x: [[5, 6, 7]], notes: "" },
  ]);
});

const timed = (times) => `t (s),x (m)\n${times.map((t, k) => `${t},${k}`).join("\n")}\n`;
const ticks = (count) => [...Array(count).keys()];

test.each([60, 240])("times at %d Hz that were rounded to 0.01 s are rebuilt", (rate) => {
  const [{ t, notes }] = read(timed(ticks(300).map((k) => (k / rate).toFixed(2))));
  for (const k of ticks(300)) expect(Math.abs(t[k] - k / rate)).toBeLessThan(0.001);
  expect(notes).toContain(`rebuilt at ${rate} samples`);
});

test("a dropped sample is not taken for rounding", () => {
  const times = ticks(60)
    .filter((k) => k !== 30)
    .map((k) => k / 100);
  expect(read(timed(times))).toMatchObject([{ t: times, notes: "" }]);
});

test("time that starts again begins a new run, and time that slips back is refused", () => {
  expect(read(timed([...ticks(10), ...ticks(9)])).map(({ rows }) => rows)).toEqual([10, 9]);
  expect(() => read(timed([0, 1, 2, 30, 4, 5]))).toThrow("30 s on line 5 to 4 s on line 6");
});

test("a second clock is interpolated to the first, with a note", () => {
  const [run] = read("t1,x1,t2,x2\n0,0,0.5,10\n1,1,1.5,20\n2,2,2.5,40\n");
  expect(run.x[1]).toEqual([NaN, 15, 30]);
  expect(run.notes).toContain("interpolated");
});

test("a bad cell and a row with a cell too many are left out by line", () => {
  const [run] = read("t,x\n0,1.5\n1,oops\n2,3\n3,4,5\n4,5\n5,6\n");
  expect(run.x).toEqual([[1.5, 3, 5, 6]]);
  expect(run.notes).toMatch(/cells is wrong on line 5[^]*"oops" on line 3/);
});

test.each([
  ["0;1\n1;2\n", "columns", "no header"],
  ["x (m)\n0,5\n0,75\n", "rate", "no time column"],
  ["frame,x\n1,0.5\n2,0.7\n", "rate", "counts frames"],
  ["t;x\n1;1,250\n2;1,500\n", "decimal mark", '"1,250" on line 2'],
  ["t,x1,x2,x3\n0,1,2,3\n1,1,2,3\n", "bodies", "3 bodies"],
  ["t,x (cubits)\n0,1\n1,2\n", "length unit", "cubits"],
  ["Time (s),Acceleration x (m/s^2)\n0,1\n1,2\n", "no positions", "accelerations and no positions"],
  ["Bounce 0 (s),Height 0 (m)\n0.4,1.1\n", "no positions", "single row"],
])("%j raises a question of %s", (source, kind, words) => {
  expect(questions(source)[0]).toEqual({
    kind,
    blocking: true,
    text: expect.stringContaining(words),
  });
  expect(() => read(source)).toThrow(words);
});

test("the user's answers are followed", () => {
  const marked = (decimalMark) =>
    read("t;x\n1;1,250\n2;1,500\n", (plan) => ({ ...plan, decimalMark }));
  expect([marked(",")[0].x, marked(".")[0].x]).toEqual([[[1.25, 1.5]], [[1250, 1500]]]);
  expect(read("frame,x\n1,0.5\n4,0.7\n", (plan) => ({ ...plan, rate: 10 }))[0].t).toEqual([
    0.1, 0.4,
  ]);
  expect(read("t,x1,x2,x3\n0,1,2,3\n1,1,2,3\n", (plan) => withBodies(plan, [2, 0]))[0].x).toEqual([
    [3, 3],
    [1, 1],
  ]);
  const named = (plan) =>
    withUnit(withColumn(withColumn(plan, 0, { role: "y" }), 1, { role: "time" }), "position", "cm");
  expect(read("50;0\n25;1\n", named)).toMatchObject([{ t: [0, 1], y: [[0.5, 0.25]] }]);
});
