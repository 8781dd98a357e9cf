import { recordAsk, weighAsk } from '../../lib/ask/index.ts';
import type { AskRequest, RecordedAsk, WeighedAsk } from '../../lib/ask/index.ts';
import { percent } from '../../rules/calculator.ts';
import { changeCampaign } from '../change.ts';
import { json, report, result } from '../terminal.ts';

interface AskOptions {
  readonly scale: number;
  readonly odds?: boolean;
  readonly json?: boolean;
  readonly hard?: boolean;
  readonly spend?: boolean;
}

const POSTPONED = {
  unbegun: 'Play has not begun',
  locked: "Today's turn is locked",
  'put out': "Players have had today's news",
};

function oddsLines({ faction, date, chances }: WeighedAsk, { spend }: AskOptions): string[] {
  const { standing, contact, hearing, dice, heard, granted, price, purse } = chances;
  const head = `${faction.name}, ${date}. The party's standing is ${standing}.`;
  if (contact === 0) return [head, '  There is nobody to ask.'];
  if (spend) return [head, `  Spending ${price} of ${purse} has it granted without a roll.`];
  return [
    head,
    ...(contact < 1 ? [`  Someone is found: ${percent(contact)}`] : []),
    `  They listen: ${percent(hearing)}`,
    ...heard.map(
      ({ reaction, target, chance }) =>
        `  If ${reaction}, it takes ${target} or less on ${dice}: ${percent(chance)}`,
    ),
    `  Granted, all told: ${percent(granted)}${price <= purse ? ` (or for certain with --spend, at a cost of ${price})` : ''}`,
  ];
}

function outcomeLines(ask: RecordedAsk): string[] {
  const { outcome, summary, rolls, reasons, changes, postponed, turn, date, file } = ask;
  const moved = postponed ? ` ${POSTPONED[postponed]}, so it is news of turn ${turn}.` : '';
  return [
    '',
    ...[...rolls, ...reasons, ...changes].map((line) => `  ${line}`),
    `${outcome.toUpperCase()}: ${summary}`,
    `Recorded in ${file}, on ${date}.${moved}`,
  ];
}

export default async function ask(
  faction: string,
  what: string,
  folder: string,
  options: AskOptions,
): Promise<void> {
  const { odds, json: asJson, hard, ...keys } = options;
  const request: AskRequest = { of: faction, for: what, ...keys, ...(hard && { contact: 'hard' }) };
  if (odds) {
    const weighed = weighAsk(folder, request);
    return asJson ? json(weighed) : result(...oddsLines(weighed, options));
  }
  let recorded: RecordedAsk | undefined;
  await changeCampaign(folder, (files) => {
    recorded = recordAsk(files, request);
    return asJson ? [] : [...oddsLines(recorded, options), ...outcomeLines(recorded)];
  });
  report(recorded?.problems ?? []);
  if (asJson) json(recorded);
}
