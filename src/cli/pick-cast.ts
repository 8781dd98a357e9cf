import { isCancel, multiselect } from '@clack/prompts';
import { CROWD, lacksInWords, type CastMember } from '../lib/start/cast.ts';
import { harmless } from './terminal.ts';

/** The refs of the factions that the GM wants to take turns. Null leaves them as they are. */
export async function pickCast(cast: readonly CastMember[]): Promise<string[] | null> {
  const playing = cast.filter(({ takesTurns }) => takesTurns);
  const ticked = playing.length > CROWD ? cast.filter(({ suggested }) => suggested) : playing;
  const answer = await multiselect<string>({
    message: 'Which factions take turns? The rest keep their pages. (Space picks, Enter ends.)',
    options: [...ticked, ...cast.filter((member) => !ticked.includes(member))].map((member) => ({
      value: member.ref,
      label: harmless(member.secret ? `${member.name} (secret)` : member.name),
      hint: lacksInWords(member) || 'ready',
    })),
    initialValues: ticked.map(({ ref }) => ref),
    output: process.stderr,
  });
  return isCancel(answer) ? null : answer;
}
