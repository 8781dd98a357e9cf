/**
 * For whoever writes a built-in phrasebook.
 *
 *   npx tsx bench/phrases.ts space                  what is wrong with the genre, or missing
 *   npx tsx bench/phrases.ts space intrigue.usurp   sample stories of those outcomes
 *   npx tsx bench/phrases.ts space gossip           or: briefing, hook, quiet
 */
import { compilePhrasebook, tell } from '../src/lib/news/index.ts';
import type { Story } from '../src/lib/view/index.ts';
import type { ToldOutcome } from '../src/rules/catalogue.ts';
import { lacks } from '../tests/news/lacks.ts';
import { builtInFiles } from '../tests/news/phrase-files.ts';
import { CASTINGS, rehearse, topicsOf } from '../tests/news/rehearsal.ts';
import { BARE, read, RICH, stage, textOf, TOLD_OUTCOMES } from '../tests/news/stage.ts';

const [genre = 'fantasy', wanted, samples = '4'] = process.argv.slice(2);
const { book } = compilePhrasebook(builtInFiles(genre), []);

function print(story: Story): void {
  const speaker = story.channel === 'gossip' ? ` (${read(story.speaker)}; ${story.truth})` : '';
  console.log(`  ${read(story.headline)} :: ${textOf(story).replaceAll('\n', ' ¶ ')}${speaker}`);
}

function staged(
  outcome: ToldOutcome,
  index: number,
  casting = CASTINGS[index % CASTINGS.length],
): ReturnType<typeof rehearse> {
  const topics = topicsOf(outcome.branch);
  return rehearse(outcome, casting ?? 'rich', index + 1, topics[index % topics.length] ?? null);
}

function sampleOutcome(outcome: ToldOutcome): void {
  console.log(`\n${outcome.branch}: ${outcome.means}`);
  const events = Array.from({ length: Number(samples) }, (_, index) => staged(outcome, index));
  const stories = tell(stage(events), book).flatMap((issue) => issue.stories);
  stories.filter((story) => story.channel !== 'gossip' && story.events.length > 0).forEach(print);
}

function sampleChannel(name: string): void {
  const news = TOLD_OUTCOMES.filter(
    ({ branch, notice }) => notice === 'story' && /^(intrigue|agendas\.pact)/.test(branch),
  );
  for (const casting of ['rich', 'bare'] as const) {
    const events = news.map((outcome, index) => staged(outcome, index, casting));
    const months = name === 'quiet' ? events.filter((_, index) => index % 2 === 0) : events;
    tell(stage(months, { world: casting === 'bare' ? BARE : RICH }), book)
      .flatMap((issue) => issue.stories)
      .filter(({ channel, events: told }) =>
        name === 'quiet' ? channel === 'crier' && told.length === 0 : channel === name,
      )
      .slice(0, 8 * Number(samples))
      .forEach(print);
  }
}

if (!wanted) console.log(lacks(genre).join('\n') || `The ${genre} phrasebook lacks nothing.`);
else if (['gossip', 'briefing', 'hook', 'quiet'].includes(wanted)) sampleChannel(wanted);
else TOLD_OUTCOMES.filter(({ branch }) => branch.startsWith(wanted)).forEach(sampleOutcome);
