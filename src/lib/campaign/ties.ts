import type { Id } from '../../rules/ids.ts';
import { LIMITS } from './limits.ts';
import type { Report, Source } from './problems.ts';
import { quoted } from './suggest.ts';
import type { Campaign, Entry, Tie } from './types.ts';

/** Reports each ring once, at its first member, and a chain that is too long at its far end. */
function checkChains<Linked extends Entry>(
  entries: readonly Linked[],
  key: 'in' | 'parent',
  up: (entry: Linked) => Tie | null,
  report: Report,
): void {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ringed = new Set<Linked>();
  for (const entry of entries) {
    const chain = [entry];
    let next = byId.get(up(entry)?.id ?? '');
    while (next && !chain.includes(next) && chain.length <= LIMITS.nesting) {
      chain.push(next);
      next = byId.get(up(next)?.id ?? '');
    }
    if (chain.length > LIMITS.nesting) {
      report(
        entry.locate([key]),
        `Following "${key}" from here goes on for more than ${LIMITS.nesting} steps. Make it flatter.`,
      );
      return;
    }
    if (next !== entry || ringed.has(entry)) continue;
    for (const member of chain) ringed.add(member);
    const [first, ...rest] = [...chain, entry].map(({ name }) => quoted(name));
    const verb = key === 'in' ? 'lies in' : 'is part of';
    report(
      entry.locate([key]),
      `${first} ${verb} ${rest.join(`, which ${verb} `)}. That is a circle: remove one "${key}".`,
    );
  }
}

function checkHolders({ factions, places, party, settings }: Campaign, report: Report): void {
  const names = new Map(places.map(({ id, name }) => [id, name]));
  const holders = new Map<Id, { name: string; at: Source }>();
  const claim = (name: string, holds: readonly Tie[], locate: (index: number) => Source): void =>
    holds.forEach(({ id }, index) => {
      const [place, other, at] = [names.get(id), holders.get(id), locate(index)];
      if (place && other) {
        report(
          at,
          `${quoted(place)} is already held by ${other.name} (${other.at.file}:${other.at.line}). A place has one holder: take it out of one "holds".`,
        );
      } else holders.set(id, { name, at });
    });
  claim('the party', party.holds, (index) => settings.locate(['party', 'holds', index]));
  for (const { name, holds, locate } of factions)
    claim(quoted(name), holds, (index) => locate(['holds', index]));
}

/** What cannot be true of several entries together. */
export function checkTies(campaign: Campaign, report: Report): void {
  checkChains(campaign.places, 'in', (place) => place.in, report);
  checkChains(campaign.factions, 'parent', (faction) => faction.parent, report);
  checkHolders(campaign, report);
  for (const { id, name, attitudes, locate } of campaign.factions) {
    const own = attitudes.some((attitude) => attitude.id === id);
    if (own)
      report(
        locate(['attitudes', id]),
        `${quoted(name)} has an attitude to itself. Name another faction.`,
      );
  }
}
