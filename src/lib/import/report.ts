import { listed } from '../../rules/english.ts';

const MOST_NAMED = 5;

export function counted(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** What an import tells the GM at its end. Names with one reason share a line. */
export class ImportReport {
  private readonly sections: { heading: string; most: number; lines: Map<string, Set<string>> }[] =
    [];
  readonly came = this.section('What came');
  readonly kept = this.section('Kept as you have it');
  readonly left = this.section('Left out');
  readonly seen = this.section('What players will see');
  readonly look = this.section('Worth a look', Infinity);

  lines(): string[] {
    return this.sections.flatMap(({ heading, most, lines }) => {
      const sentences = [...lines].map(([words, all]) => {
        const more = all.size > most ? [`${all.size - most} more`] : [];
        const names = listed([...[...all].slice(0, most), ...more], 'and');
        return `  ${words}${names && `: ${names}`}`.replace(/(?<![.?!])$/, '.');
      });
      return sentences.length > 0 ? [heading, ...sentences] : [];
    });
  }

  private section(heading: string, most = MOST_NAMED): (words: string, ...names: string[]) => void {
    const lines = new Map<string, Set<string>>();
    this.sections.push({ heading, most, lines });
    return (words, ...names) => {
      const all = lines.get(words) ?? new Set();
      for (const name of names) all.add(name.replace(/\s+/g, ' '));
      lines.set(words, all);
    };
  }
}
