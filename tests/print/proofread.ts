import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { captionOf, linesOf, plainText } from '../../src/lib/edition/index.ts';
import { lettersOf, rumorsOf } from '../../src/lib/print/handouts.ts';
import { letteringProblems } from '../../src/lib/print/lettering.ts';
import { printHandout } from '../../src/lib/print/print.ts';
import { campaignFolder } from '../campaign-folder.ts';
import { readPdf, type Pdf, type PdfPage, type PdfRun } from '../read-pdf.ts';

/** Half an inch, less the odd side bearing. A footer and the GM's band may lie a little lower or higher. */
const [MARGIN, EDGE] = [35, 28];

export async function printed(
  edition,
  kind,
  { folder = '.', turn = 1, faction = 'the-weir-guild' } = {},
) {
  const handout = { kind, turn, faction, file: `${kind}.pdf` };
  const problems = letteringProblems(edition, folder);
  const data = await printHandout(edition, folder, handout);
  const pdf = await readPdf(data);
  return { ...pdf, data, problems, text: pdf.pages.map(({ text }) => text).join(' ') };
}

/** What a program prints. Without it the test is skipped, but in CI it fails. */
export function run(context, program, ...args) {
  const { error, status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  if (error && process.env.CI) throw new Error(`CI needs ${program}.`);
  if (error) context.skip(`${program} is not installed.`);
  return { status, stdout };
}

export function saved(data) {
  const file = join(campaignFolder(), 'handout.pdf');
  writeFileSync(file, data);
  return file;
}

const top = (run: PdfRun) => run.y - run.size * 0.65;
const isHeading = (run: PdfRun) => /^H\d$/.test(run.role ?? '');

function overlaps({ runs }: PdfPage) {
  const sorted = runs.toSorted((a, b) => top(a) - top(b));
  return sorted.flatMap((a, index) => {
    const found = [];
    for (let next = index + 1; next < sorted.length && top(sorted[next]) < a.y; next++) {
      const b = sorted[next];
      const shared = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      if (shared > 1) found.push(`"${a.text}" overlaps "${b.text}"`);
    }
    return found;
  });
}

function outside({ runs, width, height }: PdfPage) {
  return runs
    .filter((run) => {
      const edge = run.role === 'Artifact' ? EDGE : MARGIN;
      return (
        run.x < MARGIN ||
        run.x + run.width > width - MARGIN ||
        top(run) < edge ||
        run.y > height - edge
      );
    })
    .map(({ text }) => `"${text}" is outside the margins`);
}

/** A heading is stranded if what is read next is not under it. "Notes" heads ruled lines. */
function stranded({ runs }: PdfPage) {
  const read = runs.filter(({ role }) => role !== 'Artifact');
  return read
    .filter(
      (run, index) =>
        isHeading(run) && !/^notes$/i.test(run.text) && !(read[index + 1]?.y > run.y - run.size),
    )
    .map(({ text }) => `the heading "${text}" is stranded`);
}

export function faultsOf({ pages }: Pick<Pdf, 'pages'>) {
  return pages.flatMap((page, index) => {
    const blank = page.runs.every(({ role }) => role === 'Artifact') ? ['it is blank'] : [];
    const untagged = page.runs
      .filter(({ role }) => !role)
      .map(({ text }) => `"${text}" is untagged`);
    const faults = [...blank, ...outside(page), ...overlaps(page), ...stranded(page), ...untagged];
    return faults.map((fault) => `Page ${index + 1}: ${fault}`);
  });
}

const squashed = (text) =>
  text
    .normalize()
    .replace(/[‘’“”"]/g, "'")
    .replace(/\s/g, '')
    .toLowerCase();

/** The texts that a PDF lacks. One may come in two parts, with a sidebar between them. */
export function missingFrom({ pages }: Pick<Pdf, 'pages'>, texts) {
  const runs = pages.flatMap((page) => page.runs).filter(({ role }) => role !== 'Artifact');
  const all = squashed(runs.map(({ text }) => text).join(''));
  const found = (text) => {
    if (all.includes(text)) return true;
    let length = text.length;
    while (!all.includes(text.slice(0, length))) length--;
    return length >= 8 && text.length - length >= 4 && all.includes(text.slice(length));
  };
  return texts.filter((text) => !found(squashed(text)));
}

/** In the pieces between footnote marks, captions and "secret" labels, which a PDF adds to the words. */
function piecesOf(line) {
  const pieces = [''];
  for (const node of line) {
    if (node.type === 'footnote' || node.type === 'secret')
      pieces.push(...piecesOf(node.children), '');
    else if (node.type === 'image') pieces.push(captionOf(node), '');
    else pieces[pieces.length - 1] += plainText([node]);
  }
  return pieces;
}

const proseTexts = (prose) => linesOf(prose).flatMap(piecesOf);
const said = ({ body, speaker }) => [...proseTexts(body), ...piecesOf(speaker)];
const told = (article) => [
  ...(article.channel === 'gossip' ? [] : piecesOf(article.headline)),
  ...said(article),
];
const entryTexts = ({ name, summary, description }) => [
  name,
  ...piecesOf(summary),
  ...proseTexts(description),
];

function sheetTexts(faction) {
  const { goals, assets, wants, provides, holds, leader, lately } = faction;
  return [
    ...entryTexts(faction),
    ...[...goals, ...assets, ...wants, ...provides].map(({ text }) => text),
    ...[...holds, ...(leader ? [leader] : [])].map(({ name }) => name),
    ...lately.slice(0, 3).flatMap(({ text }) => piecesOf(text)),
  ];
}

/** What a handout must say, worked out from the edition alone. */
export function textsOf(edition, { kind, turn, faction }) {
  const month = edition.months.find((each) => each.turn === turn);
  const nameOf = (ref) => edition.factions.find((each) => each.ref === ref).name;
  switch (kind) {
    case 'newsletter':
      return [
        ...[edition.newsletter.title, month.dateline, ...month.articles.flatMap(told)],
        ...month.standings.flatMap((each) => [nameOf(each.faction), each.words]),
      ];
    case 'sheet':
      return sheetTexts(edition.factions.find(({ id }) => id === faction));
    case 'letters':
      return lettersOf(month).flatMap(told);
    case 'cards':
    case 'rumor-table':
      return rumorsOf(month).flatMap(said);
    case 'report': {
      const { events, plans, hooks } = month.report ?? { events: [], plans: [], hooks: [] };
      const logged = events.flatMap((each) => [
        each.id,
        each.summary,
        ...each.rolls,
        ...each.reasons,
        ...each.changes,
      ]);
      return [...logged, ...plans.map(({ what }) => what), ...hooks];
    }
    case 'pack':
      return ['newsletter', 'letters', 'cards', 'report'].flatMap((part) =>
        textsOf(edition, { kind: part, turn }),
      );
    case 'book':
      return [
        ...[...edition.places, ...edition.people, ...edition.lore].flatMap(entryTexts),
        ...edition.factions.flatMap(sheetTexts),
        ...edition.months
          .filter(({ state }) => state !== 'ahead')
          .flatMap((each) => textsOf(edition, { kind: 'newsletter', turn: each.turn })),
      ];
  }
}

/** Everything that is wrong with a handout. */
export async function proofread(
  edition,
  kind,
  { folder = '.', turn = 1, faction = 'the-weir-guild' } = {},
) {
  const pdf = await printed(edition, kind, { folder, turn, faction });
  const missing = missingFrom(pdf, textsOf(edition, { kind, turn, faction }));
  return [
    ...faultsOf(pdf),
    ...missing.map((text) => `Missing: ${text.slice(0, 80)}`),
    ...pdf.problems,
  ];
}
