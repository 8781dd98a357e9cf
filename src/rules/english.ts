export function upperFirst(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
