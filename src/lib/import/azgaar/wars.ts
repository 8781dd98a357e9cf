import type { MapExport, State } from './export.ts';

export interface War {
  readonly name: string;
  readonly year: number;
  readonly text: string;
}

type Campaign = State['campaigns'][number];

const sentence = (words: string): string => words.replace(/(?<![.!?])$/, '.');

/**
 * Each war once. The chronicle tells those between states, without a date, and each side lists
 * its own campaigns, with dates and under a name of its own.
 */
export function warsOf(
  { pack, chronicle }: MapExport,
  now: number,
  linkTo: (state: State) => string,
): War[] {
  const states = [...pack.states.values()];
  const campaigns = states.flatMap((state) => state.campaigns.map((war) => ({ ...war, state })));
  const told = new Set<Campaign>();
  const isOver = ({ end }: Campaign): boolean => end !== undefined && end < now;
  const wars = chronicle.flatMap(([title = '', ...course]): War[] => {
    const sides = states.filter(({ name }) => name && ` ${course[0]} `.includes(` ${name} `));
    const own = campaigns.findLast(
      ({ name, state }) => title === name || title === `${state.name}-${name}`,
    );
    for (const war of campaigns) {
      const isSame = war.start === own?.start && war.end === own.end && sides.includes(war.state);
      if (isSame || war.name === title) told.add(war);
    }
    if (own) told.add(own);
    const linked = course.map((line) =>
      sides.reduce(
        (text, side) => ` ${text} `.replace(` ${side.name} `, () => ` ${linkTo(side)} `).trim(),
        line,
      ),
    );
    const opening = own ? [`The ${title} began`] : [];
    const ending = own && isOver(own) ? [`It ended in ${own.end}`] : [];
    const text = [...opening, ...linked.slice(0, 1), ...course.slice(1), ...ending]
      .map(sentence)
      .join(' ');
    return course.length > 0
      ? [{ name: own ? `the ${title}` : title, year: own?.start ?? now, text }]
      : [];
  });
  const others = campaigns
    .filter((war) => war.name && !told.has(war))
    .map((war): War => {
      const until = !isOver(war)
        ? ''
        : war.end === war.start
          ? ', which ended within the year'
          : `, which lasted until ${war.end}`;
      const text = `${linkTo(war.state)} entered the ${war.name}${until}.`;
      return { name: `the ${war.name}`, year: war.start, text };
    });
  return [...others, ...wars].sort((a, b) => a.year - b.year);
}
