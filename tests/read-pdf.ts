import { getDocumentProxy } from 'unpdf';

/** A run of text, in points from the top left of its page. `y` is its baseline. */
export interface PdfRun {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** The structure type of its marked content: `P`, `H2`, `Artifact`… */
  role: string | null;
}

export interface PdfPage {
  width: number;
  height: number;
  runs: PdfRun[];
  /** Every run in the order of the file, with white space collapsed and divided words joined. */
  text: string;
  /** Where each link leads: a URL, or a page number from 1 (null if it leads nowhere). */
  links: (string | number | null)[];
}

export interface Pdf {
  pages: PdfPage[];
  title: string;
  language: string;
  tagged: boolean;
  /** Every bookmark, nested ones included, with its page number from 1. */
  bookmarks: { title: string; page: number | null }[];
  /** All the metadata as one string. */
  metadata: string;
}

const collapse = (text: string) => text.replace(/\s+/g, ' ').trim();

async function pageNumberOf(pdf, destination) {
  const found =
    typeof destination === 'string' ? await pdf.getDestination(destination) : destination;
  return found ? (await pdf.getPageIndex(found[0])) + 1 : null;
}

async function readPage(pdf, number: number, targets): Promise<PdfPage> {
  const page = await pdf.getPage(number);
  const [, , width, height] = page.view;
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const roles: string[] = [];
  const runs: PdfRun[] = [];
  for (const item of items) {
    if (item.type === 'endMarkedContent') roles.pop();
    else if (item.type) roles.push(item.tag);
    else if (item.str.trim()) {
      const [, , , size, x, y] = item.transform;
      const role = roles.at(-1) ?? null;
      runs.push({ text: item.str, x, y: height - y, width: item.width, size, role });
    }
  }
  const touches = (a: PdfRun | undefined, b: PdfRun) =>
    a && Math.abs(a.y - b.y) < 1 && Math.abs(a.x + a.width - b.x) < b.size / 10;
  const divides = (run: PdfRun | undefined) => run?.role === 'Artifact' && run.text === '-';
  const joins = (a: PdfRun | undefined, b: PdfRun) => touches(a, b) || divides(a);
  const text = runs
    .map((run, i) => (divides(run) ? '' : (joins(runs[i - 1], run) ? '' : ' ') + run.text))
    .join('');
  const annotations = await page.getAnnotations();
  const links = annotations.map(({ url, dest }) => url ?? targets.get(dest) ?? null);
  return { width, height, runs, text: collapse(text), links };
}

export async function readPdf(data: Uint8Array): Promise<Pdf> {
  // The reader takes over the bytes that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(data), { verbosity: 0 });
  const targets = new Map();
  for (const [name, destination] of Object.entries(await pdf.getDestinations())) {
    targets.set(name, await pageNumberOf(pdf, destination));
  }
  const pages: PdfPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++)
    pages.push(await readPage(pdf, number, targets));
  const { info, metadata } = await pdf.getMetadata();
  const flatten = (items) => (items ?? []).flatMap((item) => [item, ...flatten(item.items)]);
  const bookmarks = await Promise.all(
    flatten(await pdf.getOutline()).map(async ({ title, dest }) => ({
      title,
      page: await pageNumberOf(pdf, dest),
    })),
  );
  const tagged = (await (await pdf.getPage(1)).getStructTree())?.children.length > 0;
  await pdf.loadingTask.destroy();
  return {
    pages,
    title: info.Title,
    language: info.Language,
    tagged,
    bookmarks,
    metadata: JSON.stringify(info) + (metadata?.getRaw() ?? ''),
  };
}

/** The text of every page, one line for each, with white space collapsed. */
export async function pdfText(data: Uint8Array): Promise<string> {
  return (await readPdf(data)).pages.map(({ text }) => text).join('\n');
}
