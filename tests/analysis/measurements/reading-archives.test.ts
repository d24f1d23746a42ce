import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTables } from "../../../src/analysis/measurements/tables/read-tables.ts";
import { read, zipped } from "./files.ts";

const properties = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<property name="${name}">${value}</property>`)
    .join("");
const object = (type, fields) =>
  `<object class="org.opensourcephysics.${type}">${properties(fields)}</object>`;
const frames = (entries) =>
  properties(
    Object.fromEntries(
      Object.entries(entries).map(([k, fields]) => [`[${k}]`, object("FrameData", fields)]),
    ),
  );

/** At 2 px/cm, with the x axis pointing up the picture. The origin moves 10 px right at frame 6. */
const AXES = { yorigin: 200, angle: 90, xscale: 2, yscale: 2 };
const TRK = object("cabrillo.tracker.TrackerPanel", {
  author: "A. Student",
  contact: "student@example.org",
  videoclip: object("VideoClip", { startframe: 2, stepsize: 2, stepcount: 3, starttime: 100 }),
  clipcontrol: object("StepperClipControl", { delta_t: 25 }),
  coords: object("ImageCoordSystem", {
    framedata: frames({ 0: { ...AXES, xorigin: 100 }, 6: { ...AXES, xorigin: 110 } }),
  }),
  length_unit: "cm",
  mass_unit: "g",
  tracks: properties({
    item: object("cabrillo.tracker.PointMass", {
      name: "puck",
      mass: 30,
      framedata: frames({
        2: { x: 80, y: 180 },
        3: { x: 0, y: 0 },
        4: { x: 80, y: 160 },
        6: { x: 80, y: 140 },
      }),
    }),
  }),
});

test.each([
  [".trk", TRK],
  [".trz", zipped({ "videos/clip.mp4": "film", "notes.txt": "1,2\n3,4", "puck.trk": TRK })],
])("a %s file's pixels become metres in its moving, turned axes", (_, source) => {
  expect(read(source)).toMatchObject([
    {
      t: [0.1, 0.15, 0.2],
      x: [[0.1, 0.2, 0.3]],
      y: [[0.1, 0.1, 0.15]],
      bodies: ["puck"],
      masses: [0.03],
    },
  ]);
  expect(JSON.stringify(readTables(source))).not.toMatch(/student/i);
});

test("uneven frames keep their times, at the scale that the user set", () => {
  // Frames 2, 4 and 6 are 0, 40 and 200 ms into the video: 50 ms a frame, which is played as 25.
  const times = properties({ array: "{0,10,20,30,60,100,220,900}" });
  const video = properties({ video: object("XuggleVideo", { start_times: times }) });
  const [{ t }] = read(TRK.replace('<property name="startframe">', `${video}$&`));
  expect(t).toEqual([0.1, 0.12, 0.2]);
});

test.each([
  ["", [30], "kilograms were assumed"],
  [properties({ mass_unit: "lb" }), null, '"lb" is not known'],
])("Tracker's masses with the unit %j are accounted for", (unit, masses, words) => {
  const [run] = read(TRK.replace(properties({ mass_unit: "g" }), unit));
  expect(run).toMatchObject({ masses, notes: expect.stringContaining(words) });
});

/** The times are in the given number format. Its parts have unusual names and prefixes. */
function workbook(format, times) {
  const row = (time, k) => `<row><c s="1"><v>${time}</v></c><c><v>${k}</v></c></row>`;
  const custom = typeof format === "string";
  return zipped({
    "XL/Workbook.xml": '<workbook><sheet name="A" sheetId="1" d3p1:id="a"/></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="./Data.xml"/>
      <Relationship Id="b" Type="http://example.org/sharedStrings" Target="words.xml"/></Relationships>`,
    "xl/Words.xml": "<sst><si><t>Time_x000D_</t></si><si><t>x/cm_x000d_</t></si></sst>",
    "xl/styles.xml": `<styleSheet><numFmt numFmtId="164" formatCode='${custom ? format : ""}'/>
      <cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="${custom ? 164 : format}"/></cellXfs></styleSheet>`,
    "xl/data.xml": `<worksheet><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
      ${times.map(row).join("")}</worksheet>`,
  });
}

test.each([
  ["mm:ss.000", 86_400],
  ["[ss].00", 86_400],
  [47, 86_400],
  ['0.00 "s"', 1],
  ["[$-en-US]0.0\\s", 1],
  [2, 1],
])("a cell in the format %j counts units of %d s", (format, seconds) => {
  const t = [0, 0.0025, 61.5];
  const book = workbook(
    format,
    t.map((time) => time / seconds),
  );
  expect(read(book)).toMatchObject([{ t, x: [[0, 0.01, 0.02]] }]);
});

test("a zip is read by its directory, whatever its members hold or are called", () => {
  const table = strToU8("t,x\n0,1\n1,2\n");
  const video = zipSync({ "decoy.csv": table });
  const zip = zipSync({ "clip.mp4": video, "./a.csv": table, "b\\c.CSV": table }, { level: 0 });
  expect(read(zip).map(({ name }) => name)).toEqual(["a", "c"]);
});

test("each sheet of a workbook is a run, and an absent cell keeps its place", () => {
  const sheet = (last) => `<worksheet><sheetData>
    <row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="inlineStr"><is><t>x (cm)</t></is></c></row>
    <row r="3"><c r="B3"><v>1</v></c><c r="C3"><v>9</v></c><c r="D3"><v>1.125</v></c></row>
    <row r="4"><c r="B4"><f>B3+1</f><v>2</v></c><c r="D4"><v>${last}</v></c></row></sheetData></worksheet>`;
  const book = zipped({
    "xl/workbook.xml":
      '<workbook><sheet name="Soft &amp; slow" r:id="b"/><sheet name="Hard" r:id="a"/></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/><Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/></Relationships>',
    "xl/sharedStrings.xml": "<sst><si><r><t>Ti</t></r><r><t>me (s)</t></r></si></sst>",
    "xl/worksheets/sheet1.xml": sheet(3),
    "xl/worksheets/sheet2.xml": sheet(4),
  });
  expect(read(book)).toMatchObject([
    { name: "Soft & slow", t: [1, 2], x: [[0.01125, 0.04]] },
    { name: "Hard", t: [1, 2], x: [[0.01125, 0.03]] },
  ]);
});

test("each table in a zip is a run, and a zip that is cut short is refused", () => {
  const table = "t,x\n0,1\n1,2\n";
  const zip = zipped({ "a.csv": table, "meta/time.csv": table, "trials/b.txt": table });
  expect(read(zip).map(({ name }) => name)).toEqual(["a", "b"]);
  expect(() => read(zip.subarray(0, -30))).toThrow("cut short");
});

test("the limits hold, also for a zip that understates its size", () => {
  const large = new Uint8Array(50 * 2 ** 20 + 1);
  expect(() => read(large)).toThrow("limit of 50 MB");
  const zip = zipSync({ "a.csv": large }, { level: 1 });
  new DataView(zip.buffer).setUint32(22, 100, true);
  expect(() => read(zip)).toThrow("Unpacked, the file is larger than the limit of 50 MB");
  expect(() => read("1\n".repeat(1_100_000))).toThrow("a million rows");
}, 60_000);

test.each([
  ["", "empty"],
  ["t,x\n", "no rows of numbers"],
  ["<?xml version='1.0'?><Document/>", "Export the data as CSV"],
  ["{\\rtf1\\ansi 0,1\n1,2\n}", "Export the data as CSV"],
  ["%PDF-1.7\n1 0 obj", "Export the data as CSV"],
  [TRK.slice(0, 500), "cut short"],
])("file %# is refused with its cause", (text, cause) => {
  expect(() => read(strToU8(text))).toThrow(cause);
});
