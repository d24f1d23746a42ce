import { expect, test } from "vitest";
import { previewOf } from "../../../src/analysis/measurements/preview.ts";
import {
  withBodies,
  withColumn,
  withJoined,
  withParted,
  withUnit,
} from "../../../src/analysis/measurements/columns/plan.ts";
import { proposePlan } from "../../../src/analysis/measurements/columns/propose-plan.ts";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";
import { questions, read } from "./files.ts";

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
  [
    "letters that are not UTF-8, and a square",
    Buffer.from(
      `Tiempo (s),x² (m²),Posición 1 (m),Posición 2 (m)\n${ROWS.replace(/^[\d.]+/gm, "$&,7")}`,
      "latin1",
    ),
  ],
  ["letters that do not follow the alphabet", `t (s),b x (m),a x (m)\n${ROWS}`],
  ...[
    "时间 (毫秒 ms),位置 1 (厘米 cm),位置 2 (毫米 mm)",
    "timeMs,x_cm_1,x_mm_2",
    "t/ms Run 1,x1/cm Run 1,x2/mm Run 1",
    "t (ms),x (front wheel),x (mm)\nms,cm,mm",
  ].map((header) => [header, `${header}\n0,10,1250\n500,25,1500\n1000,-0.4,2000\n`]),
  [
    "a unit and a rate above the table",
    "# Units: cm\nFrame rate,2 Hz\nx1,x2\n10,125\n25,150\n-0.4,200\n",
  ],
  ["steps since the row before", "x1,x2,dt\n0.1,1.25,0.3\n0.25,1.5,0.5\n-0.004,2,0.5\n"],
  ["steps until the next row", "Δt (ms),x1,x2\n500,0.1,1.25\n500,0.25,1.5\n,-0.004,2\n"],
  ["a Δt that is the time since the start", `Δt (s),x1,x2\n${ROWS}`],
  [
    "a row for each body at each time",
    "t,who,x\n0,2,1.25\n0,1,0.1\n0.5,1,0.25\n0.5,2,1.5\n1,1,-0.004\n1,2,2\n",
  ],
  [
    "one body's rows after the other's",
    "object,t,x\nred,0,0.1\nRed.,0.5,0.25\nred,1,-0.004\nblue,0,1.25\nblue,0.5,1.5\nblue,1,2\n",
  ],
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
  ...[
    "x (Å)",
    "x (light years)",
    "x (10 cm)",
    "x/yd",
    "x in Zoll",
    '"x, дюйм"',
    "x_nm",
    "x_nm_1",
  ].map((name) => [`t,${name}\n0,1\n1,2\n`, "length unit", "is not known"]),
  ["t,x\ndetik,jengkal\n0,1\n1,2\n", "length unit", "jengkal"],
  ["t,x1_m,x2_yd\n0,1,2\n1,2,3\n", "length unit", "yd"],
  ["t,x1 (m),x2 (10^-2 m)\n0,1,2\n1,2,3\n", "length unit", "10^-2 m"],
  ["Units: yd\nt,x\n0,1\n1,2\n", "length unit", "yd"],
  [Buffer.from("t;x, \xf1\xec\n0;1\n1;2\n", "latin1"), "length unit", "is not known"],
  ["t (1/30 s),x (m)\n0,1\n1,2\n", "time unit", "1/30 s"],
  ["t_ticks,x (m)\n0,1\n1,2\n", "time unit", "ticks"],
  ["t,x1,x2,x3\n0,1,2,3\n1,1,2,3\n", "bodies", 'Body 3 is in column 4 ("x3")'],
  ["t,x1,y2\n0,1,2\n1,1,2\n", "columns", 'y in column 3 ("y2")'],
  ["HIT_TIME\t0.4\nTYPES\tMixed\tMixed\n1\t0\t2\t3\t4\n2\t1\t2\t3\t4\n", "columns", "no header"],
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

test.each(["x_red,x_blue", "x (cart 1),x (cart 2)", "x_center_1,x_center_2", "x_anna,x_ben"])(
  "%s name bodies and no unit",
  (names) => expect(read(`t,${names}\n${ROWS}`)).toMatchObject([TWO_CARTS]),
);

test("an encoding, or the unit itself, settles a unit that is not UTF-8", () => {
  const file = Buffer.from("t (s);x, \xf1\xec\n0;1\n1;2\n", "latin1");
  expect(read(file, undefined, "windows-1251")[0].x).toEqual([[0.01, 0.02]]);
  expect(read(file, (plan) => withUnit(plan, "position", "mm"))[0].x).toEqual([[0.001, 0.002]]);
});

test("settings above the header give the rate, and name no body", () => {
  const settings = "FREQUENCY\t50\nMARKER_NAMES\tb\ta\nTYPES\tMeasured\tMeasured\n";
  expect(read(`${settings}b X\tb Y\ta X\ta Y\n1\t2\t3\t4\n5\t6\t7\t8\n`)).toMatchObject([
    {
      t: [0, 0.02],
      bodies: ["Body B", "Body A"],
      x: [
        [1, 5],
        [3, 7],
      ],
    },
  ]);
});

test.each(["cx_mm,cy_mm", "Xc (mm),Yc (mm)", "horizontal (mm),vertical (mm)"])(
  "%s are the axes of one body",
  (names) =>
    expect(read(`t,${names}\n0,1,2\n1,3,4\n`)).toMatchObject([
      { x: [[0.001, 0.003]], y: [[0.002, 0.004]] },
    ]),
);

test("a body that is lost for some frames gets no positions there", () => {
  const seen = (frame) => (frame === 0 || frame === 4 ? [0] : [0, 1]);
  const rows = ticks(8).flatMap((frame) => seen(frame).map((id) => [frame, id, 10 * id + frame]));
  const [run] = read(`frame,id,x\n${rows.join("\n")}`, (plan) => ({ ...plan, rate: 1 }));
  expect(run.x).toEqual([ticks(8), [NaN, 11, 12, 13, NaN, 15, 16, 17]]);
});

test("a column of trials makes runs and no bodies", () => {
  const rows = [1, 2].flatMap((trial) => ticks(9).map((k) => [trial, k, k]));
  const runs = read(`trial id,t,x\n${rows.join("\n")}`);
  expect(runs.map(({ x }) => x.length)).toEqual([1, 1]);
});

const [FIRST, SECOND] = ["t,x\n0,0.1\n0.5,0.25\n1,-0.004\n", "t,x\n0,1.25\n0.5,1.5\n1,2\n"];
const files = (texts) =>
  Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));

test.each([
  ["side by side", "t,x,t,x\n0,0.1,0,1.25\n0.5,0.25,0.5,1.5\n1,-0.004,1,2\n"],
  ["one below the other", FIRST + SECOND],
  ["in two files", files({ "red.csv": FIRST, "blue.csv": SECOND })],
])("two carts %s can be made one run, and two again", (_, source) => {
  const apart = read(source);
  const names = apart.map(({ name }) => name);
  const join = (plan) => withJoined(plan, names, "Both");
  expect(read(source, join)).toMatchObject([TWO_CARTS]);
  expect(read(source, join)[0].notes).not.toContain("a run of its own");
  expect(read(source, (plan) => withParted(join(plan), "Both"))).toEqual(apart);
});

test("files named for two carts are one run, and a file that is no table is named", () => {
  const [run] = read(files({ "cart 2.csv": SECOND, "cart 1.csv": FIRST, "a.rtf": "{\\rtf1" }));
  expect(run).toMatchObject({ ...TWO_CARTS, bodies: ["cart 1", "cart 2"] });
  expect(run.notes).toContain("Left out a.rtf");
});

test("the names of files dropped together stay out of the notes and the bodies", () => {
  const content = files({ "anna cart 1.csv": FIRST, "ben cart 2.csv": SECOND, "cleo.rtf": "{" });
  const tables = readTables(content);
  const [{ measurement }] = previewOf(tables, proposePlan(tables), { name: "", content }).runs;
  expect(measurement.bodies.map(({ name }) => name)).toEqual(["File 1", "File 2"]);
  expect(JSON.stringify(measurement)).not.toMatch(/anna|ben|cleo/);
});

test("two bodies that were never seen at the same time are refused", () => {
  expect(() => read("t1,x1,t2,x2\n0,0,5,1\n1,1,6,2\n")).toThrow("do not overlap");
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

test.each([
  ["rounded times", "t,x", (row, x) => `${((row >> 1) / 100).toFixed(2)},${x}`, null],
  ["times of their own", "t,x", (row, x) => `${row / 50},${x}`, null],
  ["a rate", "x,y", (_, x) => `${x},0.5`, 50],
])("two bodies in turn with no id, and %s, are never read as one", (_, header, line, rate) => {
  const rows = Array.from({ length: 40 }, (_, row) =>
    line(row, (row % 2 ? 0.9 - 0.004 * row : 0.1 + 0.005 * row).toFixed(3)),
  );
  const text = [header, ...rows].join("\n");
  expect(() => read(text, (plan) => ({ ...plan, rate }))).toThrow(/several bodies in turn/);
});

test("a record of 20,000 rows is read whole", () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => `${row},${row / 8}`);
  expect(read(["t (ms),x (mm)", ...rows].join("\n"))[0].rows).toBe(20_000);
});
