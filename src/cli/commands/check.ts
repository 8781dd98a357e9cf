import {
  CampaignError,
  forPlayers,
  sortProblems,
  type Problem,
} from '../../lib/campaign/problems.ts';
import { reviewCampaign } from '../../lib/edition/review.ts';
import { aside, count, json, report, result } from '../terminal.ts';

interface Options {
  readonly strict?: boolean;
  readonly json?: boolean;
}

function problemsOf(folder: string): { problems: Problem[]; contents: string } {
  try {
    const { chronicle, problems, drift } = reviewCampaign(folder);
    const { factions, places, people, lore, settings } = chronicle.campaign;
    const contents = [
      count(factions.length, 'faction'),
      count(places.length, 'place'),
      count(people.length, 'person', 'people'),
      count(lore.length, 'lore entry', 'lore entries'),
      count(settings.turns, 'turn'),
    ];
    return {
      problems: sortProblems(forPlayers([...problems, ...drift])),
      contents: contents.join(', '),
    };
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    return { problems: forPlayers(error.problems), contents: '' };
  }
}

export default function check(folder: string, options: Options): void {
  const { problems, contents } = problemsOf(folder);
  const [errors = 0, warnings = 0] = ['error', 'warning'].map(
    (wanted) => problems.filter(({ severity }) => severity === wanted).length,
  );
  const ok = errors === 0 && !(options.strict && warnings > 0);
  if (!ok) process.exitCode = 1;
  report(problems);
  if (options.json) json({ ok, problems });
  else if (errors > 0) aside(`${count(errors, 'problem')} to put right.`);
  else if (!ok) aside(`${count(warnings, 'warning')}, and --strict allows none.`);
  else
    result(
      `${warnings > 0 ? `No errors, ${count(warnings, 'warning')}` : 'No problems'}: ${contents}.`,
    );
}
