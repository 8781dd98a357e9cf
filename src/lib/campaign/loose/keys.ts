import { listed } from '../../../rules/english.ts';
import { doubt } from '../problems.ts';
import { remark, type Reading } from '../reading.ts';
import { looseKey } from '../slug.ts';
import { nearest, quoted, slipsBetween } from '../suggest.ts';
import { keyMarking, markingOf } from '../vocabulary.ts';
import { isEmpty, itemsOf, textIn, type Written, type WrittenPair } from '../written.ts';
import { unlinked } from './marks.ts';

const isSecrecyTypo = (key: string): boolean =>
  /^(g|m|gmm|ggm)$|secre/.test(key) ||
  ['secret', 'secrets', 'unmet', 'hidden', 'private'].some(
    (meant) => slipsBetween(key, meant) <= (meant.startsWith('secret') ? 2 : 1),
  );

/** `hidden: for now` says when or from whom, where `gm: …` and `secrets: …` hold words. */
const isQualifiedFlag = (key: string, value: string): boolean =>
  /^\p{L}+$/u.test(key) && markingOf(`some ${key}`) === null && value.split(/\s+/).length < 4;

/**
 * A key that was clearly meant for another is an error. One that could be about visibility stops
 * what players get. Any other, such as a property from a notes app, is left out with a warning.
 */
export function reportUnknownKey(
  { key, value, bare }: WrittenPair,
  known: readonly string[],
  reading: Reading,
): void {
  const { report } = reading;
  const unknown = `There is no key called ${quoted(key.text)} here.`;
  const typed = looseKey(key.text);
  const marking = keyMarking(key.text, textIn(value));
  const near = nearest(key.text, known);
  // Three slips away lie other words: "inscription" is no "description".
  const meant =
    near && slipsBetween(typed, looseKey(near)) <= (typed.length < 7 ? 1 : 2) ? near : undefined;
  const harmless = isEmpty(value) || /^(false|no)$/i.test(textIn(value));
  const toHide = known.includes('secret')
    ? 'To hide this from players, write "secret: true".'
    : 'To hide something, write "secret: true" on its entry or item, or put words between %% and %%.';
  const isPerson = (name: Written): boolean =>
    reading.directory.find(unlinked(textIn(name)), ['people']).length > 0;
  const ask = (advice: string): void => {
    const answer = { allow: `${key.text}: ${textIn(value)}`, in: reading.self ?? key.at.file };
    remark(reading, key, doubt(key.at, `${unknown} ${advice}`, answer));
  };
  if (bare && /^[\w ]+:\S/.test(key.text)) {
    report(key.at, `Put a space after the colon in ${quoted(key.text)}.`);
  } else if (bare) {
    report(
      key.at,
      `${quoted(key.text)} has no value. If a comma has cut it off from a text, put the whole text in "double quotes".`,
    );
  } else if (typed === 'secret' || typed === 'unmet') {
    report(key.at, `${unknown} ${toHide}`);
  } else if (/^only(for|to)?$/.test(typed)) {
    ask(`Only a story, a rumor or a reveal can go to some members alone. ${toHide}`);
  } else if (known.includes('only') && !meant && itemsOf(value).some(isPerson)) {
    ask('To give this to some party members alone, name them under "only".');
  } else if (
    marking === 'notes' &&
    !(known.includes('secret') && isQualifiedFlag(key.text, textIn(value)))
  ) {
    const message = `${quoted(key.text)} is left out, so players do not get it.`;
    remark(reading, key, { ...key.at, severity: 'notice', message, hides: true });
  } else if ((marking && marking !== 'public') || (isSecrecyTypo(typed) && !harmless)) {
    ask(`It could be about who may see this. ${toHide}`);
  } else if (meant) {
    report(key.at, `${unknown} Did you mean "${meant}"?`);
  } else if (!isEmpty(value) && marking !== 'public') {
    const advice = known.includes('facts')
      ? 'To show it on the page, put it under "facts".'
      : `The keys are ${listed(known, 'and')}.`;
    report(key.at, `${unknown} It is left out. ${advice}`, 'warning');
  }
}
