import { modeLrgb, modeRgb, serializeHex, useMode, type Rgb } from 'culori/fn';
import { cachedByArguments } from './cache.ts';

/** The WCAG ratio, from 1 to 21: how well two colors differ once they are printed in gray. */
export { wcagContrast as contrast } from 'culori/fn';

useMode(modeLrgb);
const toRgb = cachedByArguments(useMode(modeRgb) as (color: string) => Rgb);

/** How unlike two colors look, from 0 to about 1. Hue counts most, because a wash keeps little else. */
export function difference(first: string, second: string): number {
  const [one, other] = [toRgb(first), toRgb(second)];
  const [r, g, b] = [one.r - other.r, one.g - other.g, one.b - other.b];
  return Math.hypot(r - g, (r + g) / 2 - b, (r + g + b) / 6);
}

/** The same hue, as a middle tone. */
export function vivid(color: string): string {
  const { r, g, b } = toRgb(color);
  const gain = 190 / 255 / Math.max(0.01, r, g, b);
  return serializeHex({ mode: 'rgb', r: r * gain, g: g * gain, b: b * gain });
}
