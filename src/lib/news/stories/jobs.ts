import type { Noun } from '../../view/index.ts';
import { ISSUES_OF_REST } from '../events/memory.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf, type Variant } from '../phrases/phrase-index.ts';
import { words } from '../words/facts.ts';
import type { Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';

const CRAFTS = 'hook.crafts';

export const memberMark = ({ key }: Noun): string => markOf(`asked ${key}`);

/** What a member is good at, by how the words of their role and tags begin. With none, anything. */
function craftsOf({ turn, phrases }: IssueContext, member: Noun | null): string[] {
  const { role, tags = [] } = turn.closing.person(member?.ref ?? null) ?? {};
  const said = [role, ...tags].flatMap((item) => item?.name.toLowerCase().split(/\P{L}+/u) ?? []);
  const all = phrases.keysUnder(CRAFTS);
  const own = said.flatMap((word) =>
    all.filter((key) => phrases.list(key).some((stem) => word.startsWith(stem))),
  );
  const general = all.filter((key) =>
    phrases.list('hook.any-craft').includes(key.slice(CRAFTS.length + 1)),
  );
  return [...new Set(own.length > 0 ? own : general)].map((key) => key.slice(CRAFTS.length + 1));
}

/**
 * What is wanted, and of whom. The best job is one that has rested, belongs to the goal's own scene,
 * and calls for the craft of a member who has not had one lately.
 */
export function jobFor(
  issue: IssueContext,
  hook: Writer,
  members: readonly Noun[],
): { member: Noun | null; job: Passage | null } {
  const worth = ({ line, member }: { line: Variant; member: Noun | null }): number =>
    (member && issue.memory.hasSpent(memberMark(member), 2) ? -1.5 : 0) +
    (issue.spent.has(line.mark) ? -1 : issue.ageOf(line) / ISSUES_OF_REST) * 8 +
    Number(line.key.startsWith('scenes.')) * 4.5 +
    Number(line.template.conditions.some(({ path }) => path[0] === 'craft'));
  const offers = (members.length > 0 ? members : [null]).flatMap((member) =>
    [...craftsOf(issue, member), null].flatMap((craft) => {
      const writer = hook.with({ member: issue.plot().nouns.name(member), craft: words(craft) });
      return writer.offers('deed').map((line) => ({ member, writer, line }));
    }),
  );
  const [best] = offers.sort((a, b) => worth(b) - worth(a));
  if (!best) return { member: members[0] ?? null, job: null };
  issue.spent.add(best.line.mark);
  return { member: best.member, job: best.writer.take(best.line) };
}
