import { deflateSync } from 'node:zlib';
import drawSvg from 'svg-to-pdfkit';
import { cachedByArguments } from '../../art/cache.ts';
import { element } from '../../art/svg.ts';
import { Document } from './document.ts';
import type { Vector } from './marks.ts';

interface Form {
  readonly stream: Buffer;
  /** The degrees of transparency that it uses, by name. */
  readonly states: Readonly<Record<string, object>>;
}

export function drawVector(doc: PDFKit.PDFDocument, { shapes, width, height }: Vector): void {
  const svg = element('svg', { viewBox: `0 0 ${width} ${height}`, width, height }, shapes);
  drawSvg(doc, svg, 0, 0, { width, height, assumePt: true });
}

/** Null for a picture with parts that belong to one file, such as a see-through group. */
function record(vector: Vector): Form | null {
  const doc = new Document({ font: '' });
  // A new page starts by turning itself over, which is no part of the picture.
  doc.takeContent();
  drawVector(doc, vector);
  const { xobjects, patterns, ext_gstates: states } = doc.page;
  if (Object.keys({ ...xobjects, ...patterns }).length > 0) return null;
  const entries = Object.entries(states as Record<string, PDFKit.PDFKitReference>);
  return {
    stream: deflateSync(doc.takeContent()),
    states: Object.fromEntries(entries.map(([name, { data }]) => [name, data])),
  };
}

const formOf = cachedByArguments((shapes: string, width: number, height: number) =>
  record({ shapes, width, height }),
);

/** Writes the picture into a file as an object that any page can show, if it can be one. */
export function embedVector(
  doc: PDFKit.PDFDocument,
  vector: Vector,
): PDFKit.PDFKitReference | null {
  const form = formOf(vector.shapes, vector.width, vector.height);
  if (!form) return null;
  const object = doc.ref({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, vector.width, vector.height],
    Resources: { ExtGState: form.states },
    Filter: 'FlateDecode',
  });
  object.end(form.stream);
  return object;
}
