export type Point = readonly [x: number, y: number];
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Control characters become spaces, because XML has no way to write most of them. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function round(value: number, digits = 2): number {
  return Math.round(value * 10 ** digits) / 10 ** digits;
}

/** Attributes are escaped here; `content` is markup. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

export function path(d: string, attributes: Attributes): string {
  return d ? element('path', { d, ...attributes }) : '';
}

export function stroke(d: string, color: string, width: number, more: Attributes = {}): string {
  return path(d, { fill: 'none', stroke: color, 'stroke-width': width, ...more });
}

export function placed([x, y]: Point, scale: number, content: string): string {
  const transform = `translate(${round(x)} ${round(y)}) scale(${round(scale, 3)})`;
  return element('g', { transform }, content);
}

export function tooltip(text: string): string {
  return element('title', {}, escapeXml(text));
}

export function line(points: readonly Point[]): string {
  const pairs = points.map(([x, y]) => `${round(x, 1)} ${round(y, 1)}`);
  return pairs.length > 0 ? `M${pairs.join(' ')}` : '';
}

export function polygon(points: readonly Point[]): string {
  return points.length > 2 ? `${line(points)}Z` : '';
}

export function circle([x, y]: Point, radius: number): string {
  const r = round(radius);
  const half = (across: number): string => `a${r} ${r} 0 1 0 ${across} 0`;
  return `M${round(x - r, 1)} ${round(y, 1)}${half(2 * r)}${half(-2 * r)}Z`;
}

/** The edge of a drawing, `inset` from each side. */
export function border(width: number, height: number, inset = 0): string {
  return `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`;
}
