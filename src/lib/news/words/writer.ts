import { hashOf, type PhraseIndex, type Variant } from '../phrases/phrase-index.ts';
import type { Condition, Path, Piece } from '../phrases/template.ts';
import { factAt, type Facts } from './facts.ts';
import type { Passage, Token } from './tokens.ts';

export interface Assignment {
  /** Where a part is sought, the nearest first: `intrigue.usurp.won`, `intrigue.usurp`… */
  readonly branches: readonly string[];
  readonly facts: Facts;
  /** With `round`, it picks among the lines that fit. No other story has a say in that. */
  readonly seed: string;
  /** One more than last time gives the next line, so that a running story varies. */
  readonly round: number;
  readonly wear?: Wear;
}

/** Keeps the paper from using a line again while it has others. */
export interface Wear {
  /** How many issues ago it was last printed. Lines that are long forgotten have the same age. */
  ageOf(line: Variant): number;
  /** Takes the place of `round`. */
  roundFor(key: string): number;
  /** How many other stories of the issue may have first call on a phrase's rested lines. */
  aheadFor?(key: string): number;
}

function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

const isWording = (piece: Piece): boolean => typeof piece === 'string' && /\p{L}/u.test(piece);

/** Chooses the words for one story, among the lines whose facts are all known. */
export class Writer {
  private readonly phrases: PhraseIndex;
  private readonly assignment: Assignment;
  /** The keys of the facts that the story has stated, and the marks of the lines that it has used. */
  private readonly said: Set<string>;

  constructor(phrases: PhraseIndex, assignment: Assignment, said = new Set<string>()) {
    this.phrases = phrases;
    this.assignment = assignment;
    this.said = said;
  }

  /** The same story, going on with more facts. */
  with(facts: Facts, branches = this.assignment.branches): Writer {
    const { assignment } = this;
    return this.turnTo(branches, { ...assignment.facts, ...facts });
  }

  /** The same story, going on to another matter. */
  turnTo(branches: readonly string[], facts: Facts): Writer {
    return new Writer(this.phrases, { ...this.assignment, branches, facts }, this.said);
  }

  /** For what is read by itself, such as a headline: the story must still say what it says. */
  apart(): Writer {
    return new Writer(this.phrases, this.assignment);
  }

  hasSaid(key: string | undefined): boolean {
    return key !== undefined && this.said.has(key);
  }

  /** Null if no line of the part can be used. */
  write(part: string): Passage | null {
    const { branches, facts } = this.assignment;
    for (const branch of branches) {
      const line = this.choose(this.usable(this.phrases.partOf(branch, part), facts), facts);
      if (line) return this.spell(line, facts);
    }
    return null;
  }

  /** The line of a part that stands in the same place as the line of another that the story has used. */
  partner(part: string, of: string): Passage | null {
    const { branches, facts } = this.assignment;
    for (const branch of branches) {
      const index = this.phrases.partOf(branch, of).findIndex(({ mark }) => this.said.has(mark));
      const line = this.phrases.partOf(branch, part)[index];
      if (line && this.fits(line, facts)) return this.apart().spell(line, facts);
    }
    return null;
  }

  /** Whether any line of a phrase fits. */
  has(branch: string, part: string): boolean {
    return this.phrases.partOf(branch, part).some((line) => this.fits(line, this.assignment.facts));
  }

  /** The words of the first line of a phrase that fits, for a phrase that sorts and is not printed. */
  first(key: string): string | undefined {
    const [words] =
      this.usable(this.phrases.variants(key), this.assignment.facts)[0]?.template.pieces ?? [];
    return typeof words === 'string' ? words : undefined;
  }

  /** A part that the story can do without, and so one that must not say anything again. */
  aside(part: string): Passage | null {
    const { branches, facts } = this.assignment;
    const lines = branches
      .map((branch) => this.usable(this.phrases.partOf(branch, part), facts))
      .find(({ length }) => length > 0);
    const line = this.choose(
      (lines ?? []).filter((each) => this.isNew(each, facts)),
      facts,
    );
    return line ? this.spell(line, facts) : null;
  }

  /** The lines of some parts, that would add something: the nearest branch's first, and then by lot. */
  offers(...parts: readonly string[]): Variant[] {
    const { branches, facts, seed, round } = this.assignment;
    const lot = ({ mark }: Variant): number => hashOf(`${seed} ${round} ${mark}`);
    const lines = branches.flatMap((branch) =>
      parts
        .flatMap((part) => this.usable(this.phrases.partOf(branch, part), facts))
        .sort((a, b) => lot(a) - lot(b)),
    );
    return preferring(lines, ({ template }) => template.urgent).filter(
      (line) => line.template.pieces.length > 0 && this.isNew(line, facts),
    );
  }

  /** Words one of the `offers`, with the mark by which later issues know that it is spent. */
  take(line: Variant): Passage {
    return [{ type: 'mark', mark: line.mark }, ...this.spell(line, this.assignment.facts)];
  }

  private usable(lines: readonly Variant[], facts: Facts): Variant[] {
    return lines.filter((line) => this.fits(line, facts));
  }

  private fits({ key, template }: Variant, facts: Facts): boolean {
    return (
      template.conditions.every((condition) => this.holds(condition, facts)) &&
      this.canSay(template.pieces, key, facts)
    );
  }

  private holds({ path, negated, among }: Condition, facts: Facts): boolean {
    if (path.at(-1) === 'told')
      return negated !== this.hasSaid(factAt(facts, path.slice(0, -1))?.key);
    const fact = factAt(facts, path);
    return negated !== Boolean(fact && (!among || among.includes(fact.is ?? '')));
  }

  private canSay(pieces: readonly Piece[], key: string, facts: Facts): boolean {
    return pieces.every((piece) => {
      if (typeof piece === 'string') return true;
      switch (piece.type) {
        case 'fact':
          return Boolean(factAt(facts, piece.path)?.say);
        case 'agree':
          return Boolean(factAt(facts, piece.path)?.agree);
        case 'choice':
          return piece.options.some((option) => this.canSay(option, key, facts));
        case 'include': {
          const inner = piece.about ? { ...facts, it: factAt(facts, piece.about) } : facts;
          const lines = this.phrases.included(key, piece.name);
          return (!piece.about || inner.it) && lines.some((line) => this.fits(line, inner));
        }
        default:
          return true;
      }
    });
  }

  /** "Men in grey's", or a goal that is brought up again. */
  private jars(pieces: readonly Piece[], facts: Facts): boolean {
    return pieces.some((piece) => {
      if (typeof piece === 'string' || piece.type !== 'fact') return false;
      const fact = factAt(facts, piece.path) ?? {};
      return (piece.possessive && fact.noun?.masked) || (fact.once && this.hasSaid(fact.key));
    });
  }

  private isNew({ mark, template }: Variant, facts: Facts): boolean {
    return !this.said.has(mark) && !this.jars(template.pieces, facts);
  }

  private choose(lines: readonly Variant[], facts: Facts): Variant | undefined {
    const urgent = preferring(lines, ({ template }) => template.urgent);
    const smooth = preferring(urgent, ({ template }) => !this.jars(template.pieces, facts));
    const fresh = preferring(smooth, ({ mark }) => !this.said.has(mark));
    const { wear } = this.assignment;
    const key = lines[0]?.key ?? '';
    const age = (line: Variant): number => wear?.ageOf(line) ?? 0;
    const byAge = fresh.toSorted((a, b) => age(b) - age(a));
    const rested = byAge.filter((line) => age(line) === age(byAge[0] ?? line));
    const ahead = wear?.aheadFor?.(key) ?? 0;
    const taken = rested.length <= ahead && byAge.length > ahead + 1;
    return taken ? byAge[ahead] : this.rotate(rested, key);
  }

  private rotate<Choice>(choices: readonly Choice[], purpose: string): Choice | undefined {
    const { seed, round, wear } = this.assignment;
    const turn = hashOf(`${seed} ${purpose}`) + (wear?.roundFor(purpose) ?? round);
    return choices[turn % choices.length];
  }

  /** The claims and marks of the facts along a path. */
  private claimsOn(path: Path, facts: Facts): Token[] {
    return path.flatMap((_, index): Token[] => {
      const { claim, mark } = factAt(facts, path.slice(0, index + 1)) ?? {};
      return [
        ...(claim ? [{ type: 'claim', claim } as const] : []),
        ...(mark ? [{ type: 'mark', mark } as const] : []),
      ];
    });
  }

  private spell(line: Variant, facts: Facts): Passage {
    const { key, mark, template } = line;
    const worn = this.assignment.wear && template.pieces.some(isWording);
    this.said.add(mark);
    const declared = template.conditions.filter(({ negated }) => !negated);
    // A fact with no words of its own is told by the line that is chosen for it.
    for (const fact of declared.map(({ path }) => factAt(facts, path)))
      if (fact?.key && !fact.say) this.said.add(fact.key);
    return [
      ...(worn ? [{ type: 'mark', mark } as const] : []),
      ...declared.flatMap(({ path }) => this.claimsOn(path, facts)),
      ...this.expand(template.pieces, key, facts),
    ];
  }

  private expand(pieces: readonly Piece[], key: string, facts: Facts): Passage {
    return pieces.flatMap((piece, index): Passage => {
      if (typeof piece === 'string') return [piece];
      switch (piece.type) {
        case 'article':
          return [piece];
        case 'agree':
          return factAt(facts, piece.path)?.agree?.(piece.one, piece.many) ?? [];
        case 'fact': {
          const fact = factAt(facts, piece.path);
          if (fact?.key) this.said.add(fact.key);
          return [...this.claimsOn(piece.path, facts), ...(fact?.say?.(piece.possessive) ?? [])];
        }
        case 'optional':
          return this.canSay(piece.pieces, key, facts) && !this.jars(piece.pieces, facts)
            ? this.expand(piece.pieces, key, facts)
            : [];
        case 'choice': {
          const open = piece.options.filter((option) => this.canSay(option, key, facts));
          const smooth = preferring(open, (option) => !this.jars(option, facts));
          return this.expand(this.rotate(smooth, `${key} ${index}`) ?? [], key, facts);
        }
        case 'include': {
          const inner = piece.about ? { ...facts, it: factAt(facts, piece.about) } : facts;
          const lines = this.usable(this.phrases.included(key, piece.name), inner);
          const line = this.choose(lines, inner);
          return line ? this.spell(line, inner) : [];
        }
      }
    });
  }
}
