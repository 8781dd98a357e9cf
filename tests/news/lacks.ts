import { formatProblem } from '../../src/lib/campaign/problems.ts';
import { compilePhrasebook, tell } from '../../src/lib/news/index.ts';
import { proofread } from '../../src/lib/news/phrases/phrasebook.ts';
import { markOf, readPhraseFile } from '../../src/lib/news/phrases/shelf.ts';
import { builtInFiles } from './phrase-files.ts';
import { CASTINGS, rehearse, topicsOf } from './rehearsal.ts';
import { BARE, RICH, stage, TOLD_OUTCOMES } from './stage.ts';

/** What each genre must say in its own words, beside its events, and in how many ways at least. */
const OWN_PHRASES: Readonly<Record<string, number>> = {
  'paper.title': 1,
  'strangers.party': 1,
  'births.factions': 30,
  'births.people': 40,
  'births.goals': 20,
  folk: 20,
  'gossip.teller': 1,
  'gossip.whisper': 3,
  'gossip.idle-true': 15,
  'gossip.idle-distorted': 8,
  'gossip.idle-false': 20,
  'story.voice': 40,
  'story.epitaph': 5,
  'story.rumor-true': 25,
  'story.rumor-culprit': 10,
  'story.rumor-place': 5,
  'story.rumor-size': 10,
  'story.rumor-false': 15,
  'briefing.headline': 8,
  'briefing.deed': 8,
  'briefing.view': 20,
  'briefing.outlook': 12,
  'hook.kicker': 1,
  'hook.terms': 10,
  'letter.terms': 3,
  'holiday.headline': 4,
  'holiday.deed': 4,
  'holiday.detail': 4,
};
/** Stories that tell no event, and how many deeds each needs, those of its angles included. */
const OWN_STORIES: Readonly<Record<string, number>> = {
  hook: 10,
  'quiet.running': 8,
  'quiet.remains': 2,
  'quiet.faction': 10,
  'quiet.local': 12,
};

const ARTICLE_BEFORE_NAME =
  /\b(the|an?|\{a\}) \{(actor|target|winner|loser|others|place|prize|faction|other|party|fallen|born|event|cause|last)('s)?[} ]/i;

/** Everything that is wrong with a built-in genre, or missing from it. */
export function lacks(genre: string): string[] {
  const files = builtInFiles(genre);
  const { book } = compilePhrasebook(files, []);
  const { shelf } = book;
  const problems = proofread(shelf, files.map(readPhraseFile)).map(formatProblem);
  if (problems.length > 0) return problems;

  const lines = shelf.keys().flatMap((key) => shelf.variants(key));
  const doubled = lines
    .filter(({ text }) => ARTICLE_BEFORE_NAME.test(text))
    .map(({ key, text }) => `${key}: a name brings its own article: ${text}`);
  const deeds = (branch: string): number =>
    [branch, ...shelf.anglesOf(branch)].flatMap((each) => shelf.variants(`${each}.deed`)).length;
  const short = [
    ...Object.entries(OWN_PHRASES).filter(([key, least]) => shelf.variants(key).length < least),
    ...Object.entries(OWN_STORIES).filter(([branch, least]) => deeds(branch) < least),
  ].map(([key, least]) => `${key}: needs at least ${least} lines`);

  const spare = new Set(
    lines
      .filter(({ key }) => key.startsWith('fallback.'))
      .map(({ key, text }) => markOf(`${key} ${text}`)),
  );
  const wordless = TOLD_OUTCOMES.flatMap((outcome) => {
    const topics = topicsOf(outcome.branch);
    const failing = CASTINGS.filter((casting) => {
      const events = (topics.length > 0 ? topics : [null]).map((topic, index) =>
        rehearse(outcome, casting, index + 1, topic),
      );
      const gossip = { count: 0, true: 1, distorted: 0, false: 0 };
      // Each month stops at its event, so that nothing else is written.
      const month = (turn: number) => ({ until: events[turn - 1]?.day ?? 0 });
      const issues = tell(
        stage(events, { gossip, month, world: casting === 'bare' ? BARE : RICH }),
        book,
      );
      return issues.some(({ spent }) => spent.some((mark) => spare.has(mark)));
    });
    const toneless = shelf.word(`${outcome.branch}.tone`)
      ? []
      : [`${outcome.branch}: needs a tone`];
    const missing = `${outcome.branch}: needs a headline and a deed (${failing.join(', ')}). ${outcome.means}`;
    return [...toneless, ...(failing.length > 0 ? [missing] : [])];
  });
  return [...doubled, ...short, ...wordless];
}
