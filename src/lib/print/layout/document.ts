import PDFDocument from 'pdfkit';

/** PDFKit's document, without the work that it does for a caller who leaves the layout to it. */
export class Document extends PDFDocument {
  // PDFKit's constructor would run before an initializer, and add to it.
  declare private operators: string[] | undefined;

  /** PDFKit would make a buffer of each operator. */
  override addContent(operator: string): this {
    (this.operators ??= []).push(operator);
    return this;
  }

  /** The operators since it was last asked. */
  takeContent(): Buffer {
    return Buffer.from(`${this.operators?.splice(0).join('\n') ?? ''}\n`, 'latin1');
  }

  endPage(): void {
    super.addContent(this.takeContent());
  }

  /** Words come measured and placed, so PDFKit need not lay them out twice more. */
  override widthOfString(): number {
    return 0;
  }
}
