import { generateFactions, type GenerateOptions } from '../../lib/start/generate/index.ts';
import { changeCampaign } from '../change.ts';
import { again } from '../terminal.ts';

export default function generate(
  _what: 'factions',
  count: number,
  folder: string,
  options: GenerateOptions,
): Promise<void> {
  return changeCampaign(folder, (draft) => {
    const { factions, files } = generateFactions(draft, count, options);
    return [
      ...factions.flatMap(({ name, kind, leader, goals }) => [
        `${name} (${kind}), led by ${leader}`,
        `  Goals: ${goals.map((goal) => goal.name).join('; ')}`,
      ]),
      '',
      `Wrote ${files.join(', ')}.`,
      `Change whatever you like there. To see them, run: ${again('dev', folder)}`,
    ];
  });
}
