import { isAsset } from './assets.ts';
import { stemOf } from './folder.ts';
import { valueAt } from './loose/index.ts';
import { unlinked } from './loose/marks.ts';
import { hasSecretTag } from './markdown/secrecy.ts';
import type { Source } from './problems.ts';
import { slugOf } from './slug.ts';
import { quoted } from './suggest.ts';
import { answerIn, keyMarking, markingOf, meansSecret } from './vocabulary.ts';
import { textIn, type Written, type WrittenText } from './written.ts';

/** What hides an entry that has no `secret` key of its own. */
export interface EntryMark {
  readonly at: Source;
  /** To follow "because of". */
  readonly cause: string;
  /** Otherwise the mark could be part of a name, and the GM is asked. */
  readonly sure: boolean;
}

/** Tags speak of the whole note in its first paragraph or on a line of their own, and so do keys. */
function markingLine(body: string): string | undefined {
  const opening = /^\s*(# .*\s*)?(.+\n?)*/.exec(body.slice(0, 2000))?.[0].split('\n') ?? [];
  return body.split('\n').find((line, index) => {
    const early = index < opening.length && !/^\s*([-*+>|]|#+ |\d+\.)/.test(line);
    if (early || /^[\s%]*(tags?:+\s*)?(#[^\s#]+[\s,%]*)+$/i.test(line.slice(0, 200))) {
      if (hasSecretTag(line)) return true;
    }
    const [, key = '', colons, value = ''] = /^([^:]{1,30})(::?)(.{1,40})$/.exec(line) ?? [];
    return (early || colons === '::') && keyMarking(key, value) === 'secret';
  });
}

export function entryMark(written: Written, body: WrittenText | undefined): EntryMark | null {
  const sure = (at: Source, cause: string): EntryMark => ({ at, cause, sure: true });
  if (answerIn(textIn(valueAt(written, 'secret'))) !== null) return null;
  for (const { key, value } of written.type === 'map' ? written.pairs : []) {
    const typed = textIn(value);
    const tag =
      /^tags?$/i.test(key.text) &&
      value.type !== 'map' &&
      typed.split(/,|\s(?=#)/).find(meansSecret);
    if (tag) return sure(value.at, `its tag ${quoted(tag)}`);
    const isNote = /^(gm|secrets)$/i.test(key.text) && !/^(true|yes)$/i.test(typed);
    if (!isNote && keyMarking(key.text, typed) === 'secret')
      return sure(key.at, quoted(`${key.text}: ${typed}`));
  }
  const line = body && markingLine(body.text);
  if (line) return sure(body.find(line), quoted(line));
  // Notes apps use `cover` for a picture.
  const cover = unlinked(textIn(valueAt(written, 'cover')));
  if (cover && !isAsset('image', cover) && !URL.canParse(cover))
    return sure(written.at, 'its "cover"');

  const { file } = written.at;
  const name = textIn(written.type === 'text' ? written : valueAt(written, 'name'));
  const labels = [...file.split('/').slice(1, -1), stemOf(file)];
  const label = [...labels, name.replace(/%%.*|<!--.*|[([{][^:]*:.*/s, '')].find(meansSecret);
  // `orrin-secret.md` may be marked by a word that Orrin's name does not have.
  const [, ending = ''] = /[ _-](\p{L}+)$/u.exec(stemOf(file)) ?? [];
  const added = name && meansSecret(ending) && !slugOf(name).includes(slugOf(ending));
  const likely =
    label ?? labels.find((each) => markingOf(each) === 'likely') ?? (added ? stemOf(file) : null);
  return likely ? { at: written.at, cause: `the name ${quoted(likely)}`, sure: !!label } : null;
}
