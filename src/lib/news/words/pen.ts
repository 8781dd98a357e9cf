import type { Dice } from '../../view/index.ts';
import { branchesOf, markOf, type Shelf, type Variant } from '../phrases/shelf.ts';
import type { Condition, Piece } from '../phrases/template.ts';
import { factAt, passage, type Fact, type Facts } from './facts.ts';
import { isBlank, signatureOf, type Passage } from './tokens.ts';
import { Wear } from './wear.ts';

/** The branch whose parts serve every story. */
const EVERY_STORY = 'story';
const HEADLINE_TRIES = 6;
/** A name longer than this, with no alias, is not worth an aside once it has been said. */
const MOUTHFUL = 28;

export interface Brief {
  /** `intrigue.usurp.won`. Parts are sought there, then in each branch above it. */
  readonly branch: string;
  readonly facts: Facts;
  readonly wear: Wear;
  readonly dice: (purpose: string) => Dice;
}

/** Picks one of some choices, in proportion to their weights. */
type Draw = <Choice>(choices: readonly Choice[], weight?: (choice: Choice) => number) => Choice;

/** Most parts leave nothing to chance, so the dice are made only when there is a choice. */
function drawing(make: () => Dice): Draw {
  let dice: Dice | undefined;
  return (choices, weight = () => 1) =>
    choices.length === 1 ? (choices[0] as never) : (dice ??= make()).pickWeighted(choices, weight);
}

function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

function holds({ path, negated, among }: Condition, facts: Facts): boolean {
  const fact = factAt(facts, path);
  return negated !== Boolean(fact && (!among || among.includes(fact.is ?? '')));
}

const onceOf = ({ once, noun }: Fact): string | undefined =>
  once ?? (noun && !noun.short && noun.name.length > MOUTHFUL ? noun.key : undefined);

/** Chooses the words for one story, among the lines whose facts are all known. */
export class Pen {
  /** The incident that the story keeps to: one of the branch's `angles`. */
  angle: string | null = null;
  /** The facts that the story has stated: `prize`, `cause`. */
  readonly said = new Set<string>();
  private readonly shelf: Shelf;
  private readonly brief: Brief;

  constructor(shelf: Shelf, brief: Brief) {
    this.shelf = shelf;
    this.brief = brief;
  }

  /** The same story, going on with other facts or from another stock of fresh phrases. */
  with(changes: Partial<Brief>): Pen {
    const facts = { ...this.brief.facts, ...changes.facts };
    const pen = new Pen(this.shelf, { ...this.brief, ...changes, facts });
    pen.angle = this.angle;
    for (const fact of this.said) pen.said.add(fact);
    return pen;
  }

  /** Returns the mark of the choice, to be printed with the deed. */
  chooseAngle(): Passage {
    const { branch, facts, wear, dice } = this.brief;
    const deeds = (from: string): Variant[] => this.usable(`${from}.deed`, facts);
    const open = [branch, ...this.shelf.anglesOf(branch)].filter((each) => deeds(each).length > 0);
    const urgent = preferring(open, (each) => deeds(each).some(({ template }) => template.urgent));
    if (open.length === 0) return [];
    const chosen = drawing(() => dice('angle'))(wear.freshest(urgent, markOf));
    this.angle = chosen === branch ? null : chosen;
    wear.use(markOf(chosen));
    return [{ type: 'mark', mark: markOf(chosen) }];
  }

  /** Null if no line of the part can be used. */
  write(part: string, attempt = 0): Passage | null {
    const draw = drawing(() => this.brief.dice(`${part} ${attempt}`));
    const variant = this.choose(this.candidates(part), this.brief.facts, draw);
    return variant ? this.spell(variant, this.brief.facts, draw) : null;
  }

  /** A part that may read the same every time, such as a kicker. */
  label(part: string): Passage | null {
    const pen = this.with({ wear: new Wear() });
    pen.said.clear();
    return pen.write(part);
  }

  /** A part that the story can do without, and so one that must not jar. */
  aside(part: string, suits: (line: Variant) => boolean = () => true): Passage | null {
    const { facts } = this.brief;
    const draw = drawing(() => this.brief.dice(part));
    const lines = this.candidates(
      part,
      (line) => suits(line) && !this.jars(line.template.pieces, facts),
    );
    const variant = this.choose(lines, facts, draw);
    return variant ? this.spell(variant, facts, draw) : null;
  }

  /** An aside that is only color, and is better left out than repeated. */
  flourish(part: string): Passage | null {
    return this.aside(
      part,
      ({ mark, template }) => template.pieces.length === 0 || this.brief.wear.isRested(mark),
    );
  }

  /** A headline that the paper has not printed before, if the phrases allow one. */
  headline(part = 'headline'): Passage | null {
    const { wear } = this.brief;
    const mark = (line: Passage): string => markOf(signatureOf(line));
    let line: Passage | null = null;
    for (let attempt = 0; attempt < 2 * HEADLINE_TRIES; attempt++) {
      // What a headline says, the story must still say.
      const pen = this.with({});
      pen.said.clear();
      line = pen.write(part, attempt);
      if (line && attempt >= HEADLINE_TRIES) {
        line =
          pen.with({ facts: { headline: passage(line) } }).write('headline-again', attempt) ?? line;
      }
      if (!line || isBlank(line)) return null;
      if (wear.lastUse(mark(line)) === 0) break;
    }
    if (!line) return null;
    wear.use(mark(line));
    return [...line, { type: 'mark', mark: mark(line) }];
  }

  /** An angle's lines stand alone. Otherwise the nearest serve, until they have all been used. */
  private candidates(part: string, suits: (line: Variant) => boolean = () => true): Variant[] {
    const { branch, facts, wear } = this.brief;
    const angled = this.angle ? this.usable(`${this.angle}.${part}`, facts) : [];
    if (angled.length > 0) return angled.filter(suits);
    const found: Variant[] = [];
    for (const each of [...branchesOf(branch), EVERY_STORY]) {
      const lines = this.usable(`${each}.${part}`, facts).filter(suits);
      found.push(...lines);
      const settles = ({ template, mark }: Variant): boolean =>
        template.urgent || template.pieces.length === 0 || wear.lastUse(mark) === 0;
      if (lines.some(settles)) break;
    }
    return found;
  }

  private usable(key: string, facts: Facts): Variant[] {
    return this.shelf.variants(key).filter((variant) => this.fits(variant, facts));
  }

  private fits({ key, template }: Variant, facts: Facts): boolean {
    return (
      template.conditions.every((condition) => holds(condition, facts)) &&
      this.canSay(template.pieces, key, facts)
    );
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
          const lines = this.shelf.variants(this.shelf.resolve(key, piece.name) ?? '');
          return (!piece.about || inner.it) && lines.some((line) => this.fits(line, inner));
        }
        default:
          return true;
      }
    });
  }

  /** "Men in grey's", or a goal, a leader or a mouthful of a name brought up again. */
  private jars(pieces: readonly Piece[], facts: Facts): boolean {
    return pieces.some((piece) => {
      if (typeof piece === 'string' || piece.type !== 'fact') return false;
      const fact = factAt(facts, piece.path) ?? {};
      const once = onceOf(fact);
      return (piece.possessive && fact.noun?.masked) || (once && this.said.has(once));
    });
  }

  private choose(lines: readonly Variant[], facts: Facts, draw: Draw): Variant | undefined {
    const urgent = preferring(lines, ({ template }) => template.urgent);
    const smooth = preferring(urgent, ({ template }) => !this.jars(template.pieces, facts));
    const fresh = new Map(
      this.brief.wear.freshest(smooth, ({ mark }) => mark).map((line) => [line.mark, line]),
    );
    if (fresh.size === 0) return undefined;
    // A line that draws on more of the campaign is the better line.
    const weight = (mark: string): number => {
      const { conditions, pieces } = (fresh.get(mark) as Variant).template;
      const deep = pieces.filter(
        (piece) => typeof piece !== 'string' && 'path' in piece && piece.path.length > 1,
      );
      return 1 + conditions.length + 2 * deep.length;
    };
    return fresh.get(draw([...fresh.keys()], weight));
  }

  private spell(variant: Variant, facts: Facts, draw: Draw): Passage {
    const { key, mark, template } = variant;
    const words = this.expand(template.pieces, key, facts, draw);
    this.brief.wear.use(mark);
    return [{ type: 'mark', mark }, ...words];
  }

  private expand(pieces: readonly Piece[], key: string, facts: Facts, draw: Draw): Passage {
    return pieces.flatMap((piece): Passage => {
      if (typeof piece === 'string') return [piece];
      switch (piece.type) {
        case 'article':
          return [piece];
        case 'agree':
          return factAt(facts, piece.path)?.agree?.(piece.one, piece.many) ?? [];
        case 'fact': {
          const fact = factAt(facts, piece.path);
          this.said.add(piece.path.join('.'));
          const once = fact && onceOf(fact);
          if (once) this.said.add(once);
          return fact?.say?.(piece.possessive) ?? [];
        }
        case 'optional':
          return this.canSay(piece.pieces, key, facts) && !this.jars(piece.pieces, facts)
            ? this.expand(piece.pieces, key, facts, draw)
            : [];
        case 'choice': {
          const open = piece.options.filter((option) => this.canSay(option, key, facts));
          const smooth = preferring(open, (option) => !this.jars(option, facts));
          return this.expand(draw(smooth), key, facts, draw);
        }
        case 'include': {
          const inner = piece.about ? { ...facts, it: factAt(facts, piece.about) } : facts;
          const lines = this.usable(this.shelf.resolve(key, piece.name) ?? '', inner);
          const variant = this.choose(lines, inner, draw);
          return variant ? this.spell(variant, inner, draw) : [];
        }
      }
    });
  }
}
