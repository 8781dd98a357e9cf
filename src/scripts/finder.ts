import MiniSearch, { type SearchResult } from 'minisearch';
import type { SearchRecord } from '../lib/site/search-index.ts';
import { termsIn } from '../lib/site/search-terms.ts';

export interface Hit {
  readonly record: SearchRecord;
  /** The terms of the record that were matched. */
  readonly terms: readonly string[];
}

export interface Answer {
  readonly hits: readonly Hit[];
  /** Where a word of the query is nowhere, the nearest query that finds something. */
  readonly meant: string | null;
}

/** Few enough to leave a phone free to take typing between two batches. */
const BATCH = 100;
const BOOST = { names: 12, title: 2 };

/** Finds the records that have every word of a query. */
export class Finder {
  private readonly records: SearchRecord[] = [];
  private readonly index = new MiniSearch({
    fields: ['names', 'title', 'text'],
    tokenize: (text) => termsIn(text).map(({ term }) => term),
    processTerm: (term) => term,
    searchOptions: {
      combineWith: 'AND',
      boost: BOOST,
      // Only the last word can be unfinished.
      prefix: (_, at, terms) => at === terms.length - 1,
    },
  });

  add(records: readonly SearchRecord[]): Promise<void> {
    const numbered = records.map((record) => ({ ...record, id: this.records.push(record) - 1 }));
    return this.index.addAllAsync(numbered, { chunkSize: BATCH });
  }

  find(query: string): Answer {
    const hitsOf = (words: string): Hit[] =>
      this.index
        .search(words)
        .map((result) => ({ record: this.recordOf(result), terms: result.terms }));
    const hits = hitsOf(query);
    if (hits.length > 0) return { hits, meant: null };
    const meant = termsIn(query).reduceRight(
      (text, { start, end }) =>
        text.slice(0, start) + this.respelled(query.slice(start, end)) + text.slice(end),
      query,
    );
    const near = meant === query ? [] : hitsOf(meant);
    return { hits: near, meant: near.length > 0 ? meant : null };
  }

  private recordOf({ id }: SearchResult): SearchRecord {
    return this.records[id] as SearchRecord;
  }

  /** The word itself if it is known, or else the nearest one, as the campaign spells it. */
  private respelled(word: string): string {
    if (word.length < 4 || this.index.search(word).length > 0) return word;
    for (const fuzzy of word.length < 7 ? [1] : [1, 2]) {
      const [best] = this.index.search(word, { fuzzy, prefix: false });
      if (!best) continue;
      const { names = '', title, text } = this.recordOf(best);
      const whole = `${names} ${title} ${text}`;
      const found = termsIn(whole).find(({ term }) => best.terms.includes(term));
      if (found) return whole.slice(found.start, found.end);
    }
    return word;
  }
}
