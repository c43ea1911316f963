// Lists as people paste and save them, through the real decoder, CSV parser and rules.
import { expect, test } from "bun:test";
import { normalised } from "$/public/decks/opening/normalised.js";
import { readSource } from "$/public/decks/opening/read.js";
import { openText } from "$/public/decks/opening/text.js";

const PAIRS = [
  ["perro", "dog"],
  ["el niño", "the child"],
  ["árbol", "tree"],
  ["café", "coffee"],
  ["mañana", "tomorrow"],
];
const lines = (write, end = "\n") => PAIRS.map(([a, b], at) => write(a, b, at + 1)).join(end);
const split = (sign, end) => lines((a, b) => a + sign + b, end);

async function read(source, chosen = {}) {
  const options = { signal: new AbortController().signal, onProgress() {} };
  const { draft, skipped, doubts, choices, repeats } = await readSource(source, chosen, options);
  return {
    name: draft.name,
    pairs: draft.pairs.map(({ sides }) => sides.map(({ text }) => text)),
    skipped: skipped.map(({ row, reason }) => [row, reason.id.split(".").at(-1)]),
    doubts: doubts.map(({ id }) => id.replace(/^import\.(doubt\.)?/, "")),
    choices: Object.fromEntries(
      choices.map(({ name, options }) => [name, options.map((one) => one.value)]),
    ),
    repeats,
  };
}
const pasted = (text, chosen) => read({ text: normalised(text) }, chosen);
const saved = async (bytes, chosen) =>
  read({ ...(await openText(new Blob([bytes]))), isTableFile: true, file: "a.csv" }, chosen);

const ORDINARY = {
  "two columns": split("\t"),
  "a Windows clipboard": `${split("\t", "\r\n")}\r\n`,
  "old Mac line ends": split(",", "\r"),
  commas: split(","),
  "commas and spaces": split(", "),
  "quotes after spaces": lines((a, b) => `"${a}", "${b}"`),
  semicolons: split(";"),
  pipes: split(" | "),
  dashes: split(" - "),
  "long dashes": split(" – "),
  "equals signs": split("="),
  colons: split(": "),
  arrows: split(" -> "),
  "a sign of one's own": split("::"),
  numbers: lines((a, b, n) => `${n}. ${a} = ${b}`),
  "numbers in brackets": lines((a, b, n) => `${n}) ${a}: ${b}`),
  bullets: lines((a, b) => `- ${a} - ${b}`),
  "a word processor's numbers": lines((a, b, n) => `${n}.\t${a} - ${b}`),
  "a word processor's bullets": lines((a, b) => `•\t${a} – ${b}`),
  "Word's own bullets": lines((a, b, n) => `${n === 2 ? "o" : "\uf0b7"}\t${a} – ${b}`),
  "bullets with no space": lines((a, b) => `●${a}: ${b}`),
  letters: lines((a, b, n) => `${" abcde"[n]}.\t${a} - ${b}`),
  "numbers with dashes": lines((a, b, n) => `${n} - ${a} - ${b}`),
  "numbers that start again": lines((a, b, n) => `${((n - 1) % 2) + 1}. ${a} - ${b}`),
  "a title above number 1": `Unit 3 - Things\n${lines((a, b, n) => `${n}. ${a} - ${b}`)}`,
  "a chat's bold": lines((a, b, n) => `${n}. **${a}:** ${b}`),
  "questions and answers": lines((a, b, n) => `**Q${n}:** ${a}\nA: ${b}`),
  "uneven dashes": lines((a, b, n) => a + [" - ", "- ", " – "][n % 3] + b),
  "dashes with a space after": split("- "),
  "spaces to line it up": lines((a, b) => a.padEnd(10) + b),
  "tabs to line it up": lines((a, b, n) => a + "\t".repeat(1 + (n % 3)) + b),
  "wide spaces": split("\u3000"),
  "wide commas": split("，"),
  "mixed signs": lines((a, b, n) => a + [" - ", " = ", ": "][n % 3] + b),
  "a column of numbers": lines((a, b, n) => `${n}\t${a}\t${b}`),
  "a column of categories": lines((a, b) => `Week 1\t${a}\t${b}`),
  "empty rows and columns": `\n\t\t\n${lines((a, b) => `\t${a} \t ${b}\t`, "\n\n")}\n\t\t\n`,
  "Quizlet's semicolons": `${split("\t", ";")};`,
  "Quizlet's commas and semicolons": split(",", ";"),
  "Quizlet's custom signs": split("##", "||"),
  "sides on their own lines": split("\n", "\n\n"),
  headings: `Spanish\tEnglish\n${split("\t")}`,
  "headings in another order": `Answer;Notes;Question\n${lines((a, b) => `${b};x;${a}`)}`,
  "a title": `Week 3: things\n\n${split(" - ")}`,
  "a title and headings": `My words,\n,\nTERM,DEFINITION\n${split(",")}`,
  "export details": `Exported:,3 May\nBy:,A teacher\n\n${split(",")}`,
  "Excel's separator line": `sep=;\n${split(";")}`,
  "a chat's table": `| Bicho | Thing |\n|---|:---|\n${lines((a, b) => `| ${a} | ${b} |`)}`,
  "a code fence": `\`\`\`csv\n${split(",")}\n\`\`\``,
  "a Mac's accents": split("\t").normalize("NFD"),
  "unseen characters": lines((a, b) => `\ufeff${a}\u00a0\t\u200b${b}\0`),
};

test.each(Object.entries(ORDINARY))(
  "a list with %s gives its pairs, in no doubt",
  async (_, text) => {
    expect(await pasted(text)).toMatchObject({ pairs: PAIRS, doubts: [] });
  },
);

const CSV = `Spanish,English\r\n${split(",", "\r\n")}\r\n`;
const ENCODED = {
  "UTF-8": CSV,
  "UTF-8 with a mark": `\ufeff${CSV}`,
  "Windows-1252": Buffer.from(CSV, "latin1"),
  "UTF-16": Buffer.from(`\ufeff${CSV.replaceAll(",", "\t")}`, "utf16le"),
  "UTF-16 with no mark": Buffer.from(CSV, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${CSV}`, "utf16le").swap16(),
};

test.each(Object.entries(ENCODED))("a file in %s is an ordinary file", async (_, bytes) => {
  expect(await saved(bytes)).toMatchObject({ pairs: PAIRS, doubts: [], skipped: [] });
});

test("one accent in a long English file is not garbled", async () => {
  const filler = Array.from({ length: 4000 }, (_, n) => `the station ${n},the train is standing`);
  const { pairs } = await saved([...filler, "café,a place to sit"].join("\n"));
  expect(pairs.at(-1)).toEqual(["café", "a place to sit"]);
});

test("a second side keeps its own separators", async () => {
  const pairs = [
    ["a", "one, two, three"],
    ["b", "four"],
    ["c", "five, six"],
  ];
  for (const [sign, end] of [
    [",", "\n"],
    [", ", "\n"],
    [" - ", "\n"],
    ["\t", ";"],
  ]) {
    expect((await pasted(pairs.map((pair) => pair.join(sign)).join(end))).pairs).toEqual(pairs);
  }
  expect((await pasted("a\tone; two;b\tthree;c\tfour")).pairs[0]).toEqual(["a", "one; two"]);
  expect((await saved("half;0,5\nquarter;0,25\nwhole;1")).pairs[1]).toEqual(["quarter", "0,25"]);
  expect((await pasted("3 - 1 = 2\n9 - 4 = 5\n1 + 1 = 2")).pairs[0]).toEqual(["3 - 1", "2"]);
});

test("numbers, dates and signs that are the lesson are kept", async () => {
  expect((await pasted("1\tone\n2\ttwo\n3\tthree")).pairs[0]).toEqual(["1", "one"]);
  const dates = "1. Mai - May Day\n3. Oktober - Unity Day\n25. Dezember - Christmas";
  expect((await pasted(dates)).pairs[0]).toEqual(["1. Mai", "May Day"]);
  for (const [text, first] of [
    ["1 - uno\n2 - dos\n3 - tres", ["1", "uno"]],
    ["1 - 1 = 0\n2 - 1 = 1\n3 - 1 = 2", ["1 - 1", "0"]],
    ["1914 - war: begins\n1915 - Ypres: gas\n1916 - Somme: tanks", ["1914", "war: begins"]],
    ["mil - 1,000\ndos mil - 2,000", ["mil", "1,000"]],
    ["●\tcircle\n■\tsquare\n◆\tdiamond", ["●", "circle"]],
    ["Who wrote Hamlet? Shakespeare\nWhat is 2 + 2? 4", ["Who wrote Hamlet?", "Shakespeare"]],
    ["Front,Back\na) one,1\nb) two,2\nc) three,3", ["a) one", "1"]],
  ]) {
    expect((await pasted(text)).pairs[0]).toEqual(first);
  }
});

test.each([
  "Spellings:\nsaid\nnone\nfriend",
  "Week 3 words\nsaid\nnone\nfriend",
  "Hard ones\n1. said\n2. none\n3. friend",
  "☐ said\n☐ none\n☐ friend",
  "said, none, friend",
])("one column gives equal pairs: %j", async (text) => {
  expect((await pasted(text)).pairs).toEqual(["said", "none", "friend"].map((one) => [one, one]));
});

test("a stray quotation mark swallows no rows, and one left open is pointed out", async () => {
  const stray = await pasted('"Hi," she said\thola\n5" nail\tclavo\nsun\tsol');
  expect(stray.pairs).toEqual([
    ['"Hi," she said', "hola"],
    ['5" nail', "clavo"],
    ["sun", "sol"],
  ]);
  expect((await saved('"a","b"\n"c","d"\n"e","f')).doubts).toEqual(["quote"]);
});

test("markup and formulas stay text, and an export's apostrophes come off", async () => {
  const cells = ["<b>x</b>", "3 < 5 &amp;", "'=1+1", "''-2", "'tis", "#1"];
  const { pairs } = await saved(cells.map((cell, at) => `"${cell}",n${at}`).join("\n"));
  expect(pairs.map(([a]) => a)).toEqual(["<b>x</b>", "3 < 5 &amp;", "=1+1", "'-2", "'tis", "#1"]);
});

test("a deck's own CSV comes back whole, even if its pairs read like headings", async () => {
  const pairs = [
    ["English", "inglés"],
    ["French", "francés"],
    ["word", "meaning"],
  ];
  const csv = [["Front", "Back"], ...pairs].map((row) => `"${row.join('","')}"`).join("\r\n");
  expect(await saved(csv)).toMatchObject({ pairs, doubts: [] });
});

test("each row that is left out has its number and its reason", async () => {
  const text = `Animals\nperro\tdog\ngato\t\n\nperro\tdog\nsol\t${"x".repeat(301)}\nmar\tsea`;
  expect(await pasted(text)).toMatchObject({
    name: "Animals",
    pairs: [
      ["perro", "dog"],
      ["mar", "sea"],
    ],
    skipped: [
      [1, "title"],
      [3, "one_side"],
      [5, "repeat"],
      [6, "long"],
    ],
    repeats: 1,
  });
});

test("what is truly ambiguous is shown as a doubt, which a choice settles", async () => {
  const cases = [
    ["sun\nmoon\nstar", "one_column", { separator: "none" }, ["sun", "sun"]],
    [`word\tpalabra\n${split("\t")}`, "first_pair", { headings: "yes" }, PAIRS[0]],
    [`Bicho\tThing\n${split("\t")}`, "headings", { headings: "no" }, ["Bicho", "Thing"]],
    ["a;b,c\nd;e,f\ng;h,i", "separator", { separator: "," }, ["a;b", "c"]],
    ["a<br>b\tc\nd\te&nbsp;f", "html", { html: "yes" }, ["a b", "c"]],
    ["a,b,c\nd,e\nf,g", "columns", { second: "2" }, ["a", "c"]],
    ["a\tb\tc\td\ne\tf\tg\th", "columns", { second: "3" }, ["a", "d"]],
  ];
  for (const [text, doubt, chosen, first] of cases) {
    expect((await pasted(text)).doubts).toEqual([doubt]);
    const settled = await pasted(text, chosen);
    expect([settled.doubts, settled.pairs[0]]).toEqual([[], first]);
  }
});

test("Anki's text gives its fields, its gaps and its sub-decks", async () => {
  const text = [
    "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5",
    '"a#1"\tScience::Chemistry\tH<sub>2</sub>O\t"<div>water</div>\n<img src=""gone.jpg"">"\ttag',
    "b2\tScience::Physics\tLight is {{c1::fast}}.\t\t",
    'c3\tScience::Physics\t<img src="https://example.org/a.png">\tprism\t',
  ].join("\n");
  const whole = await saved(text);
  expect(whole.pairs).toEqual([
    ["H₂O", "water"],
    ["Light is […].", "fast"],
  ]);
  expect(whole).toMatchObject({ name: "Science", skipped: [[0, "no_media"]], doubts: [] });
  expect(whole.choices.deck).toEqual(["", "Science::Chemistry", "Science::Physics"]);
  const part = await saved(text, { deck: "Science::Chemistry" });
  expect(part).toMatchObject({ name: "Chemistry", pairs: [["H₂O", "water"]] });
});

test("a list past 5,000 pairs gives its first 5,000 and says so", async () => {
  const list = (count) => Array.from({ length: count }, (_, n) => `w${n}\ta${n}`).join("\n");
  const [full, over] = [await pasted(list(5000)), await pasted(list(5001))];
  expect([full.pairs.length, full.doubts]).toEqual([5000, []]);
  expect([over.pairs.at(-1), over.doubts]).toEqual([["w4999", "a4999"], ["over.list"]]);
});

test("a workbook's list is found behind a sheet of notes, and a second list is pointed out", async () => {
  const notes = { name: "Read me", rows: [["Made for class 3"], ["Version", "2"]] };
  const sheets = [notes, { name: "Words", rows: PAIRS }, { name: "Empty", rows: [] }];
  expect(await read({ sheets })).toMatchObject({ pairs: PAIRS, doubts: [] });
  sheets.push({
    name: "More",
    rows: [
      ["uno", "one"],
      ["dos", "two"],
    ],
  });
  expect((await read({ sheets })).doubts).toEqual(["sheet"]);
  expect((await read({ sheets }, { sheet: "3" })).pairs[0]).toEqual(["uno", "one"]);
});
