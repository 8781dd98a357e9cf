import { midSentence, upperFirst } from '../../rules/english.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { Text } from '../view/dossier-types.ts';
import type { OpenFeud } from '../view/open-feuds.ts';
import { extract } from './extracts.ts';
import { goalText, nameText, opening } from './goal-lines.ts';
import { filled, secretIf } from './text.ts';
import type { Edition } from './types.ts';
import { say } from './words/say.ts';

type Wording = Pick<Edition, 'words'>;

/** The open feuds in which an entry is a side or the stake. */
export const feudsOver = extract('feuds', ({ feuds }, ref: EntryRef): OpenFeud[] =>
  feuds.filter(
    ({ sides, stake }) =>
      sides.some((side) => side.ref === ref) ||
      (stake?.type === 'entry' && stake.entry.ref === ref),
  ),
);

function stakeText(wording: Wording, stake: NonNullable<OpenFeud['stake']>): Text {
  if (stake.type === 'entry') return nameText(stake.entry);
  if (stake.type === 'words') return secretIf(stake.secret, stake.text);
  return filled(say(wording, 'the aim of {faction} to {goal}'), {
    faction: nameText(stake.faction),
    goal: goalText(wording, stake),
  });
}

export function feudLine(wording: Wording, feud: OpenFeud): { name: Text; state: Text } {
  const { sides, stake, since, ahead, secret } = feud;
  const parts = [
    stake ? filled(say(wording, 'Over {stake}'), { stake: stakeText(wording, stake) }) : [],
    [say(wording, 'since {date}', { date: `${since.month} ${since.year}` })],
    ahead ? filled(say(wording, 'Ahead: {faction}'), { faction: [midSentence(ahead.name)] }) : [],
  ].filter((part) => part.length > 0);
  const name = filled(say(wording, '{one} against {other}'), {
    one: nameText(sides[0], upperFirst),
    other: nameText(sides[1]),
  });
  return {
    name: secretIf(secret, ...name),
    state: parts.flatMap((part, index) => [...(index ? [' · '] : []), ...opening(part)]),
  };
}
