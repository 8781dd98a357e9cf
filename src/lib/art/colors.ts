function channels(color: string): [red: number, green: number, blue: number] {
  const at = (start: number): number => parseInt(color.slice(start, start + 2), 16) / 255;
  return [at(1), at(3), at(5)];
}

function luminance(color: string): number {
  const linear = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = channels(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG ratio, from 1 to 21: how well two colors differ once they are printed in gray. */
export function contrast(a: string, b: string): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

/** How unlike two colors look, from 0 to about 1. Hue counts most, because a wash keeps little else. */
export function difference(a: string, b: string): number {
  const opponents = (color: string): number[] => {
    const [red, green, blue] = channels(color);
    return [red - green, (red + green) / 2 - blue, (red + green + blue) / 6];
  };
  const other = opponents(b);
  return Math.hypot(...opponents(a).map((value, i) => value - (other[i] ?? 0)));
}

/** The same hue, as a middle tone. */
export function vivid(color: string): string {
  const gain = 190 / Math.max(0.01, ...channels(color));
  const bytes = channels(color).map((value) =>
    Math.round(value * gain)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${bytes.join('')}`;
}
