import { listed } from '../campaign/suggest.ts';

const HEADINGS = {
  came: 'What came',
  kept: 'Kept as you have it',
  left: 'Left out',
  seen: 'What players will see',
  look: 'Worth a look',
};
type Part = keyof typeof HEADINGS;

const MOST_NAMED = 5;

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** What an import tells the GM at its end. Things with one reason share a line. */
export class Account {
  private readonly parts = new Map<Part, Map<string, Set<string>>>();

  tell(part: Part, words: string, ...names: readonly string[]): void {
    const lines = this.parts.get(part) ?? new Map<string, Set<string>>();
    const all = lines.get(words) ?? new Set();
    for (const name of names) all.add(name.replace(/\s+/g, ' '));
    this.parts.set(part, lines.set(words, all));
  }

  lines(): string[] {
    return Object.entries(HEADINGS).flatMap(([part, heading]) => {
      const lines = [...(this.parts.get(part as Part) ?? [])].map(([words, all]) => {
        // What needs the GM's eye is never cut short.
        const names = [...all].slice(0, part === 'look' ? undefined : MOST_NAMED);
        const more = all.size > names.length ? [`${all.size - names.length} more`] : [];
        return `  ${words}${names.length > 0 ? `: ${listed([...names, ...more], 'and')}` : ''}`;
      });
      return lines.length > 0
        ? [heading, ...lines.map((line) => line.replace(/(?<![.?!])$/, '.'))]
        : [];
    });
  }
}
