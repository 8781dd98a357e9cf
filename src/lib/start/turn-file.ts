import { turnName } from '../../rules/turn-names.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import { template, yamlText } from './templates.ts';

/** Starts a turn's file, unless it has one, with an example of each order in the campaign's own names. */
export function startTurnFile(campaign: Campaign, turn: number): string {
  const existing = campaign.turnFiles.get(turn)?.locate([]).file;
  if (existing) return existing;
  const { calendar, factions, places, people, settings } = campaign;
  const usable = <Kind extends Entry & { readonly status: string | null }>(
    entries: readonly Kind[],
  ): Kind[] =>
    entries.filter(
      ({ secrecy, since, status }) =>
        secrecy === 'public' && since <= turn && status !== 'fallen' && status !== 'dead',
    );
  const [faction, rival] = usable(factions);
  const name = (entry: Entry | undefined, otherwise: string): string =>
    yamlText(entry?.name ?? otherwise);
  const day = (each: number): string =>
    yamlText(calendar.format(each)).replace(/^"([\w ]+)"$/, '$1');
  const { first, last } = calendar.spanOf(turn);
  const slots = {
    turn: String(turn),
    name: turnName(calendar, turn),
    last: day(last),
    date: day(Math.min(last, first + 11)),
    faction: name(faction, 'Some Faction'),
    rival: name(rival, 'Another Faction'),
    place: name(usable(places)[0], 'Some Place'),
    person: name(
      usable(people).find(({ member }) => !member),
      'Some Person',
    ),
    member: name(
      usable(people).find(({ member }) => member),
      'A Party Member',
    ),
    secret: name(
      [...factions, ...places, ...people].find(({ secrecy }) => secrecy !== 'public'),
      'Some Secret Entry',
    ),
  };
  const file = `turns/${turn}.yaml`;
  const session = calendar.paceOf(turn) === 'session' ? ['session'] : [];
  const parts = ['head', ...session, 'common', ...settings.rules].map((part) =>
    template(`turn/${part}.yaml`, slots),
  );
  if (!campaign.files.has(file)) campaign.files.write(file, parts.join('\n'));
  return file;
}
