import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { seededDice, type Dice } from '../../src/rules/dice.ts';

export interface Size {
  readonly entries: number;
  readonly factions: number;
  readonly turns: number;
}

export const SIZES = {
  small: { entries: 60, factions: 9, turns: 12 },
  large: { entries: 1000, factions: 50, turns: 24 },
} satisfies Record<string, Size>;

export interface Note {
  readonly file: string;
  readonly text: string;
}

const SOUNDS = 'al bar cor dun el fen gar hol ir kel lom mar nor os pen quil ros sel tor ul'.split(
  ' ',
);
const WORDS = `the a of and in by under over river mill bridge toll winter harvest debt road old new
  keeps sells owes remembers fears builds market tower ferry salt wool stone lantern quiet`.split(
  /\s+/,
);

/** A different name for each number. */
function nameOf(number: number): string {
  const sounds = [1, 20, 400, 8000].map((place) => SOUNDS[Math.floor(number / place) % 20]);
  return sounds.join('').replace(/^./, (letter) => letter.toUpperCase());
}

/** About 200 words, with a heading, a list, emphasis and three links. */
function body(dice: Dice, link: () => string): string {
  const words = (count: number): string =>
    Array.from({ length: count }, () => dice.pick(WORDS)).join(' ');
  const paragraph = (): string => `It ${words(20)} [[${link()}]]. The *${words(2)}* ${words(35)}.`;
  return [paragraph(), '## History', paragraph(), `- ${words(8)}\n- ${words(8)}`, paragraph()].join(
    '\n\n',
  );
}

/** Markdown notes: the factions, and of the rest two fifths places, two fifths people, and lore. */
export function notesOf({ entries, factions }: Size): Note[] {
  const dice = seededDice('bench')([entries]);
  const places = Math.floor((entries - factions) * 0.4);
  const names = Array.from({ length: entries }, (_, number) =>
    number < factions ? `The ${nameOf(number)} League` : nameOf(number),
  );
  const name = (number: number): string => names[number] ?? '';
  const place = (number: number): string => name(factions + (number % places));
  const kindOf = (number: number): [string, object] => {
    if (number < factions) {
      const holds = [0, 1, 2]
        .map((step) => number + step * factions)
        .filter((each) => each < places)
        .map(place);
      const attitudes = { [name((number + 1) % factions)]: 'hostile' };
      return [
        'factions',
        {
          leader: name(factions + places + number),
          seat: holds[0],
          holds,
          goals: ['own the river'],
          attitudes,
        },
      ];
    }
    if (number < factions + places)
      return ['places', { kind: 'town', at: [dice.between(2, 98), dice.between(2, 98)] }];
    return number < factions + 2 * places
      ? ['people', { place: place(number), faction: name((number - factions - places) % factions) }]
      : ['lore', {}];
  };
  return names.map((title, number) => {
    const [kind, fields] = kindOf(number);
    const front = stringify({ name: title, summary: 'One line about it.', ...fields });
    return {
      file: `${kind}/n${number}.md`,
      text: `---\n${front}---\n\n${body(dice, () => name(dice.between(0, entries - 1)))}\n`,
    };
  });
}

export function writeAll(folder: string, files: readonly Note[]): string {
  for (const { file, text } of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

export function generateCampaign(folder: string, size: Size): string {
  const settings = stringify({
    title: 'Generated',
    turns: size.turns,
    site: 'https://example.org/',
  });
  return writeAll(folder, [{ file: 'campaign.yaml', text: settings }, ...notesOf(size)]);
}
