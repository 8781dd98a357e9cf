import { cached } from '../../edition/index.ts';
import { buffer } from 'node:stream/consumers';
import { Document } from './document.ts';
import { embeddable, WORD_JOINT } from './embedding.ts';
import { ARTIFACT, leavesOf } from './marks.ts';
import type { Anchor, Ink, Mark, Size, Tag, TextMark, Vector } from './marks.ts';
import { drawVector, embedVector } from './vector.ts';

export interface Description {
  readonly title: string;
  readonly language: string;
  readonly size: Size;
}

type Element = PDFKit.PDFStructureElement;

/** Where a mark belongs in the structure. Null is outside it. */
type Owner = { readonly element: Element; readonly tag: Tag } | null;

class Painter {
  private readonly doc: Document;
  private readonly anchors: ReadonlySet<string>;
  private readonly elements = new Map<Tag, Element>();
  private readonly images = new Map<Buffer, Buffer>();
  private readonly vectors = new Map<string, PDFKit.PDFKitReference | null>();
  private color: string | undefined;
  private chapter: PDFKit.PDFOutline | undefined;
  /** What the open stretch of marked content belongs to. */
  private marking: Element | null | undefined;

  constructor(doc: Document, anchors: ReadonlySet<string>) {
    this.doc = doc;
    this.anchors = anchors;
  }

  page(marks: readonly Mark[], root: Owner): void {
    this.doc.addPage();
    this.color = undefined;
    this.draw(marks, 0, 0, root);
    if (this.marking !== undefined) this.doc.endMarkedContent();
    this.marking = undefined;
    this.doc.endPage();
  }

  private draw(marks: readonly Mark[], x: number, y: number, owner: Owner): void {
    for (const mark of marks) {
      if (mark.type === 'group') {
        const inner = mark.tag ? this.within(owner, mark.tag) : owner;
        this.draw(mark.marks, x + mark.x, y + mark.y, inner);
      } else if (mark.type === 'anchor') this.anchor(mark, y);
      else if (mark.type === 'text') this.text(mark, x + mark.x, y + mark.y, owner);
      else {
        // A shape means something only as part of a figure.
        this.mark(owner?.tag.alt ? owner : null);
        this.doc.save().translate(x, y);
        if (mark.type === 'path') this.path(mark.d, mark.ink);
        else if (mark.type === 'image') this.doc.image(this.opened(mark.source), 0, 0, mark.size);
        else if (mark.type === 'letters') this.letters(mark.text, mark.halo);
        else this.vector(mark.vector, mark.scale);
        this.doc.restore();
      }
    }
  }

  /** An element joins the structure when it is first drawn, which gives the reading order. */
  private within(owner: Owner, tag: Tag): Owner {
    if (!owner || tag === ARTIFACT) return null;
    const element = cached(this.elements, tag, () => {
      const made = this.doc.struct(tag.type, tag.alt ? { alt: tag.alt } : {});
      owner.element.add(made);
      return made;
    });
    return { element, tag };
  }

  private mark(owner: Owner): void {
    const element = owner?.element ?? null;
    if (element === this.marking) return;
    if (this.marking !== undefined) this.doc.endMarkedContent();
    if (owner) owner.element.add(this.doc.markStructureContent(owner.tag.type));
    else this.doc.markContent('Artifact');
    this.marking = element;
  }

  private text(mark: TextMark, x: number, y: number, around: Owner): void {
    const { doc } = this;
    const { link, size, face } = mark;
    const anchor = link?.anchor && this.anchors.has(link.anchor) ? link.anchor : null;
    const owner = anchor || link?.url ? this.within(around, { type: 'Link' }) : around;
    this.mark(owner);
    if (mark.unseen) doc.addContent('3 Tr');
    // PDFKit takes a parsed font, though its types do not say so.
    doc.font(embeddable(face.font) as unknown as Buffer, size);
    // Every other mark puts back the color that it found.
    if (mark.color !== this.color) doc.fillColor((this.color = mark.color));
    doc.text(mark.words.join(WORD_JOINT), x, y, {
      lineBreak: false,
      baseline: 'alphabetic',
      characterSpacing: mark.tracking * size,
      features: face.features as PDFKit.Mixins.OpenTypeFeatures[],
    });
    if (mark.unseen) doc.addContent('0 Tr');
    const area = [x, y - size * 0.85, mark.width, size * 1.1] as const;
    const options = { structParent: owner?.element } as PDFKit.Mixins.AnnotationOption;
    if (anchor) doc.goTo(...area, anchor, options);
    else if (link?.url) doc.link(...area, link.url, options);
  }

  private path(d: string, { fill, stroke, weight = 1, dash }: Ink): void {
    const { doc } = this;
    if (dash) doc.dash(dash, {});
    if (fill) doc.fillColor(fill);
    if (stroke) doc.strokeColor(stroke).lineWidth(weight);
    doc.path(d);
    if (fill && stroke) doc.fillAndStroke();
    else if (fill) doc.fill();
    else doc.stroke();
  }

  private letters({ face, words, x, y, size, color }: TextMark, halo: string | undefined): void {
    const { doc } = this;
    const em = face.font.unitsPerEm;
    doc.transform(size / em, 0, 0, -size / em, x, y);
    if (halo)
      doc
        .strokeColor(halo)
        .lineJoin('round')
        .lineWidth(em / 4);
    else doc.fillColor(color);
    const letters = face
      .outlines(words)
      .map((each) => `q 1 0 0 1 ${each.x} ${each.y} cm ${each.operators} ${halo ? 'S' : 'f'} Q`);
    doc.addContent(letters.join('\n'));
  }

  private vector(vector: Vector, scale: number): void {
    const { doc, vectors } = this;
    const object = cached(vectors, `${vector.width} ${vector.height} ${vector.shapes}`, () =>
      embedVector(doc, vector),
    );
    doc.scale(scale);
    if (!object) return drawVector(doc, vector);
    doc.page.xobjects[`V${object.id}`] = object;
    doc.addContent(`/V${object.id} Do`);
  }

  /** A picture is embedded once, however often it is drawn. */
  private opened(source: Buffer): Buffer {
    const doc = this.doc as unknown as { openImage(source: Buffer): Buffer };
    return cached(this.images, source, () => doc.openImage(source));
  }

  private anchor({ name, bookmark }: Anchor, y: number): void {
    this.doc.addNamedDestination(name, 'XYZ', 0, Math.max(0, y - 12), 0);
    if (!bookmark) return;
    if (bookmark.nested && this.chapter) this.chapter.addItem(bookmark.title);
    else this.chapter = this.doc.outline.addItem(bookmark.title);
  }
}

/** Writes pages as a tagged PDF. Its date is fixed, and its id follows from that. */
export function paint(
  pages: readonly (readonly Mark[])[],
  { title, language, size }: Description,
): Promise<Buffer> {
  const doc = new Document({
    size: [size.width, size.height],
    margin: 0,
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    displayTitle: true,
    lang: language,
    info: { Title: title, Creator: 'Hearsay', CreationDate: new Date(0) },
  });
  const anchors = leavesOf(pages.flat()).flatMap((mark) =>
    mark.type === 'anchor' ? mark.name : [],
  );
  const painter = new Painter(doc, new Set(anchors));
  const root = { element: doc.struct('Document'), tag: { type: 'Document' } };
  doc.addStructure(root.element);
  for (const marks of pages) painter.page(marks, root);
  doc.end();
  return buffer(doc);
}
