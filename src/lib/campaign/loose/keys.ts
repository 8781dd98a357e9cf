import type { Report } from '../problems.ts';
import { looseKey } from '../slug.ts';
import { listed, nearest, quoted, slipsBetween } from '../suggest.ts';
import { isEmpty, type Written, type WrittenPair } from '../written.ts';
import { yesOrNo } from './scalars.ts';

const SECRECY_KEYS = ['secret', 'secrets', 'unmet', 'gm'];
const MEANS_GM = /^(gm|dm|gamemaster|dungeonmaster)|^(mg|g|m)$|(gm|dm)(only|notes?)?$/;
const MEANS_SECRET =
  /secre|unmet|hidden|^hide|private|spoiler|^(draft|publish(ed)?|public|visible|visibility|met)$/;

/** Notes apps write `draft: false` or `publish: true` on what anyone may read. */
function hidesNothing(key: string, value: Written): boolean {
  const answer = value.type === 'text' && !isEmpty(value) ? yesOrNo(value.text.trim()) : null;
  if (/^(publish|published|public|visible)$/.test(key)) return answer === true;
  return /^(draft|hidden|private)$/.test(key) && (answer === false || isEmpty(value));
}

/** The secrecy key that an unknown key may have been meant for. */
function secrecyKeyFor(key: string): string | undefined {
  const [slip] = SECRECY_KEYS.map((meant) => ({ meant, slips: slipsBetween(key, meant) }))
    .filter(({ meant, slips }) => slips <= (meant === 'gm' ? 1 : 2))
    .sort((a, b) => a.slips - b.slips);
  return slip?.meant ?? (MEANS_GM.test(key) ? 'gm' : MEANS_SECRET.test(key) ? 'secret' : undefined);
}

/**
 * A key that was clearly meant for another stops the build, above all one that would have hidden
 * something. Any other, such as a property from a notes app, is left out with a warning.
 */
export function reportUnknownKey(
  { key, value, bare }: WrittenPair,
  known: readonly string[],
  report: Report,
): void {
  const unknown = `There is no key called ${quoted(key.text)} here.`;
  const typed = looseKey(key.text);
  const secrecy = hidesNothing(typed, value) ? undefined : secrecyKeyFor(typed);
  const near = nearest(key.text, known);
  // Three slips away lie other words: "population" is no "reputation".
  const meant =
    near && slipsBetween(typed, looseKey(near)) <= (typed.length < 7 ? 1 : 2) ? near : undefined;
  if (bare && /^[\w ]+:\S/.test(key.text)) {
    report(key.at, `Put a space after the colon in ${quoted(key.text)}.`);
  } else if (bare) {
    report(
      key.at,
      `${quoted(key.text)} has no value. If a comma has cut it off from a text, put the whole text in "double quotes".`,
    );
  } else if (meant && !secrecy) {
    report(key.at, `${unknown} Did you mean "${meant}"?`);
  } else if (secrecy && known.includes(secrecy)) {
    report(
      key.at,
      `${unknown} Did you mean "${secrecy}"? Nothing is built until this is clear, so that no secret slips out.`,
    );
  } else if (secrecy) {
    const advice = known.includes('secret')
      ? 'Use "secret: true" to hide the whole item'
      : 'Move it to the entry or item that it should hide';
    report(key.at, `${unknown} ${advice}, or put private words between %% and %%.`);
  } else if (!isEmpty(value)) {
    const advice = known.includes('facts')
      ? 'To show it on the page, put it under "facts".'
      : `The keys are ${listed(known, 'and')}.`;
    report(key.at, `${unknown} It is left out. ${advice}`, 'warning');
  }
}
