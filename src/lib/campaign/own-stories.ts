import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Locate, Report } from './problems.ts';
import type { TurnKeys } from './schemas/turn.ts';
import { quoted } from './suggest.ts';
import type { AnyEntry, OwnStory } from './types.ts';

type Entries = ReadonlyMap<EntryRef, AnyEntry>;

function isMember(entries: Entries, id: Id): boolean {
  const person = entries.get(refTo('people', id));
  return person !== undefined && 'member' in person && person.member;
}

/** Reports what is wrong with the `only` of each item in a list. */
export function checkOnly(
  items: readonly { readonly only: readonly Id[]; readonly secret?: boolean }[],
  entries: Entries,
  locate: Locate,
  report: Report,
): void {
  for (const [index, { only, secret }] of items.entries()) {
    for (const [place, id] of only.entries()) {
      const name = entries.get(refTo('people', id))?.name;
      if (!name || isMember(entries, id)) continue;
      const message = `${quoted(name)} is not a party member. "only" names those under "party" in campaign.yaml.`;
      report(locate([index, 'only', place]), message);
    }
    if (!secret || only.length === 0) continue;
    const message =
      'This is secret, so not even those under "only" get it. To give it to them, write "secret: false".';
    report(locate([index, 'only']), message, 'warning');
  }
}

/** A turn's `news`, with what the GM has left out filled in. */
export function ownStories(
  news: TurnKeys['news'],
  entries: Entries,
  locate: Locate,
  report: Report,
): (Omit<OwnStory, 'date'> & { date?: number | undefined })[] {
  return news.map((story, index) => {
    const { headline, text, from, to } = story;
    const byFaction = from?.startsWith('factions/');
    const addressee =
      (story.channel ?? 'hook') === 'hook' && to !== null && isMember(entries, to) ? [to] : [];
    const channel =
      story.channel ?? (addressee.length > 0 ? 'hook' : byFaction ? 'briefing' : 'crier');
    const onlyByAddress = story.only.length === 0 && addressee.length > 0;
    const only = onlyByAddress ? addressee : story.only;
    const briefing = byFaction && (channel === 'briefing' || only.length > 0);
    if (briefing && only.length > 0 && text.length === 0) {
      report(locate([index]), 'A briefing for some members alone needs its "text".');
    } else if (!headline && !briefing) {
      report(locate([index]), 'This story needs a "headline".');
    }
    return { ...story, headline: headline ?? [], channel, only, onlyByAddress };
  });
}
