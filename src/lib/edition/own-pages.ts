import { refTo, type Id } from '../../rules/ids.ts';
import type { ToldChronicle } from '../resolve/told.ts';
import { standingOf } from '../view/stat-rows.ts';
import { MonthBuilder } from './months.ts';
import type { OwnPage } from './types.ts';

/** The party members who have a page of their own. A hidden one has none, as the count would tell. */
export function membersWithPages({ knowledge: { chronicle, now } }: ToldChronicle): Id[] {
  const { party, people } = chronicle.campaign;
  return people.flatMap(({ id, ref, member }) =>
    party.pages && member && now.isPublic(ref) ? id : [],
  );
}

export function ownPageOf(told: ToldChronicle, member: Id): OwnPage {
  const reader = told.knowledge.for({ character: member });
  const builder = new MonthBuilder(told, reader);
  const ref = refTo('people', member);
  const sealed = told.issues.map((issue) => ({
    ...issue,
    stories: issue.stories.filter((story) => story.private),
  }));
  builder.resolver.catchUpFor(sealed, told.issues);
  return {
    name: reader.now.noun(ref).name,
    letters: sealed
      .flatMap((issue) => builder.month(issue).letters)
      .sort((a, b) => (b.when?.day ?? 0) - (a.when?.day ?? 0)),
    standing: standingOf(reader, ref),
  };
}
