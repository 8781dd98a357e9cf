import type { KnownGoal, Noun } from '../../view/index.ts';
import { ISSUES_OF_REST } from '../events/memory.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf, type Variant } from '../phrases/phrase-index.ts';
import { words } from '../words/facts.ts';
import type { Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';

const CRAFTS = 'hook.crafts';
/** For how many issues a scene's job is not given out again. */
export const JOB_REST = 9;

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

interface Offer {
  readonly member: Noun | null;
  readonly writer: Writer;
  readonly line: Variant;
}

const offersTo = (issue: IssueContext, hook: Writer, members: readonly Noun[]): Offer[] =>
  (members.length > 0 ? members : [null]).flatMap((member) =>
    [...craftsOf(issue, member), null].flatMap((craft) => {
      const writer = hook.with({ member: issue.plot().nouns.name(member), craft: words(craft) });
      return writer.offers('deed').map((line) => ({ member, writer, line }));
    }),
  );

/** The hooks of a goal's scenes, without those whose every job has been given out lately. */
export function scenesFor(
  issue: IssueContext,
  hook: Writer,
  goal: KnownGoal,
  members: readonly Noun[],
): string[] {
  const isWorn = ({ line }: Offer): boolean =>
    issue.spent.has(line.mark) || issue.ageOf(line) < JOB_REST;
  return (
    issue
      .plot()
      .goals.scenes(goal)
      .map((scene) => `${scene}.hook`)
      .filter((branch) => issue.phrases.keysUnder(branch).length > 0)
      .filter((branch) => {
        const offers = offersTo(issue, hook.with({}, [branch]), members);
        return offers.length === 0 || !offers.every(isWorn);
      })
      // Another scene's closing words would answer a plan that was never told.
      .filter(
        (branch, index) => index === 0 || issue.phrases.variants(`${branch}.plan`).length === 0,
      )
  );
}

/**
 * What is wanted, and of whom. The job belongs to the `scene` that has told the plan, if that has any.
 * The best has rested, and calls for the craft of a member who has not had one lately.
 */
export function jobFor(
  issue: IssueContext,
  hook: Writer,
  members: readonly Noun[],
  scene: string | undefined,
): { member: Noun | null; job: Passage | null } {
  const worth = ({ line, member }: Offer): number =>
    (member && issue.memory.hasSpent(memberMark(member), 2) ? -1.5 : 0) +
    (issue.spent.has(line.mark) ? -1 : issue.ageOf(line) / ISSUES_OF_REST) * 8 +
    Number(line.template.conditions.some(({ path }) => path[0] === 'craft'));
  const own = scene ? offersTo(issue, hook.with({}, [scene]), members) : [];
  const offers = own.length > 0 ? own : offersTo(issue, hook.with({}, ['hook']), members);
  const [best] = offers.sort((a, b) => worth(b) - worth(a));
  if (!best) return { member: members[0] ?? null, job: null };
  issue.spent.add(best.line.mark);
  return { member: best.member, job: best.writer.take(best.line) };
}
