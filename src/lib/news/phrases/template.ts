/** A fact and its fields: `actor.leader` is `['actor', 'leader']`. */
export type Path = readonly string[];

export type Piece =
  | string
  | { readonly type: 'fact'; readonly path: Path; readonly possessive: boolean }
  | { readonly type: 'agree'; readonly path: Path; readonly one: string; readonly many: string }
  /** Another phrase, in which `it` stands for `about`. */
  | { readonly type: 'include'; readonly name: string; readonly about: Path | null }
  | { readonly type: 'article' }
  | { readonly type: 'optional'; readonly pieces: readonly Piece[] }
  | { readonly type: 'choice'; readonly options: readonly (readonly Piece[])[] };

export interface Condition {
  readonly path: Path;
  readonly negated: boolean;
  /** Null asks only that the fact be known. */
  readonly among: readonly string[] | null;
}

/** One line of a phrase. */
export interface Template {
  /** Starred: while it can be used, no plain line is. */
  readonly urgent: boolean;
  readonly conditions: readonly Condition[];
  readonly pieces: readonly Piece[];
}

/** Its message is for the GM. */
export class TemplateError extends Error {}

const PATH = '[a-z][a-z.-]*';
const FACT = new RegExp(`^(${PATH})(’s)?$`);
const VERB = new RegExp(`^(${PATH})([ :])([^|]*)\\|([^|]*)$`);
const INCLUDE = new RegExp(`^@([\\p{L}\\d.-]+)(?: (${PATH}))?$`, 'u');
const CONDITION = new RegExp(`^(!?)(${PATH})(?:=(.+))?$`);
const MAX_NESTING = 8;

function curlQuotes(text: string): string {
  return text
    .replace(/(^|[\s(—])([[<]*)"/g, '$1$2“')
    .replace(/\|"(?=[\p{L}{])/gu, '|“')
    .replaceAll('"', '”')
    .replace(/(?<=^|[\s“])'/g, '‘')
    .replaceAll("'", '’');
}

function parseBraces(inside: string): Piece[] {
  if (inside === 'a') return [{ type: 'article' }];
  const [, name, about] = INCLUDE.exec(inside) ?? [];
  if (name) return [{ type: 'include', name, about: about?.split('.') ?? null }];
  const [, fact, possessive] = FACT.exec(inside) ?? [];
  if (fact) return [{ type: 'fact', path: fact.split('.'), possessive: Boolean(possessive) }];
  const [, subject, joint, one = '', many = ''] = VERB.exec(inside) ?? [];
  if (!subject) {
    throw new TemplateError(
      `"{${inside}}" is not something a phrase can hold. Write a fact as {actor}, a verb as {actor has|have}, or another phrase as {@folk}.`,
    );
  }
  const path = subject.split('.');
  const verb: Piece = { type: 'agree', path, one, many };
  return joint === ':' ? [verb] : [{ type: 'fact', path, possessive: false }, ' ', verb];
}

/** Takes marks from the front of `marks`, up to the first that closes something. */
function parsePieces(marks: string[], depth: number): Piece[] {
  if (depth > MAX_NESTING) throw new TemplateError('This line has too many brackets in brackets.');
  const pieces: Piece[] = [];
  while (marks[0] !== undefined && !/^[\]>|]$/.test(marks[0])) {
    const mark = marks.shift() as string;
    if (mark === '[') {
      pieces.push({ type: 'optional', pieces: parsePieces(marks, depth + 1) });
      if (marks.shift() !== ']') throw new TemplateError('A "[" here has no "]" to close it.');
    } else if (mark === '<') {
      const options = [parsePieces(marks, depth + 1)];
      for (let next = marks.shift(); next !== '>'; next = marks.shift()) {
        if (next !== '|') throw new TemplateError('A "<" here has no ">" to close it.');
        options.push(parsePieces(marks, depth + 1));
      }
      pieces.push({ type: 'choice', options });
    } else if (mark === '{' || mark === '}') {
      throw new TemplateError(`A "${mark}" here has no partner. Write a fact as {actor}.`);
    } else if (mark.startsWith('{')) pieces.push(...parseBraces(mark.slice(1, -1)));
    else pieces.push(mark.replace(/\\(.)/g, '$1'));
  }
  return pieces;
}

function parseCondition(text: string): Condition {
  const [, negated, path, among] = CONDITION.exec(text.trim()) ?? [];
  if (!path) {
    throw new TemplateError(
      `"${text.trim()}" is not a condition. Write (place), (!place) or (topic=trade), or put a \\ before a bracket that is only a bracket.`,
    );
  }
  return { path: path.split('.'), negated: Boolean(negated), among: among?.split('|') ?? null };
}

export function parseTemplate(line: string): Template {
  const [, star, conditions, text = ''] = /^(\*\s*)?(?:\(([^)]*)\)\s*)?(.*)$/s.exec(line) ?? [];
  const words = text === '-' ? '' : curlQuotes(text);
  const marks = [...(words.match(/\{[^{}]*\}|(?:\\.|[^{}[\]<>|])+|./gs) ?? [])];
  const pieces = parsePieces(marks, 0);
  if (marks.length > 0) {
    throw new TemplateError(`There is a stray "${marks[0]}" here. Write a choice as <this|that>.`);
  }
  return {
    urgent: Boolean(star),
    conditions: conditions?.split(',').map(parseCondition) ?? [],
    pieces,
  };
}

/** Every piece that is not plain text, however deep in brackets. */
export function piecesIn(pieces: readonly Piece[]): Exclude<Piece, string>[] {
  return pieces.flatMap((piece) => {
    if (typeof piece === 'string') return [];
    if (piece.type === 'optional') return piecesIn(piece.pieces);
    return piece.type === 'choice' ? piece.options.flatMap(piecesIn) : [piece];
  });
}
