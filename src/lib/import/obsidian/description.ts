import { quoted } from '../../campaign/suggest.ts';
import type { ImportReport } from '../report.ts';
import { writeBlocks } from './blocks.ts';
import { cutToFit, targetsIn } from './body.ts';
import { tellsGoal } from './goals.ts';
import { unframed } from './layout.ts';
import type { Links, MatchedNote } from './links.ts';
import { pruned } from './scaffolding.ts';
import { hidePassages } from './secret-passages.ts';
import { FACT_LABELS } from '../words.ts';

/** A note's text, without its plugins' scaffolding, and with what is for the GM hidden. */
export function descriptionOf(
  page: MatchedNote,
  links: Links,
  boilerplate: ReadonlySet<string>,
  report: ImportReport,
  secretGoals: readonly string[] = [],
): string {
  const { note, match } = page;
  const { body } = note;
  const kept = pruned(body.blocks, {
    body,
    names: [match.given.name, note.stem],
    boilerplate,
    shown: (key) => (FACT_LABELS.has(key) && note.properties.of(key).join(', ')) || undefined,
    isDead: (target) => links.isDead(target, page),
    onBoilerplate(passage) {
      const start = passage.replace(/[*_“”]/g, '').split(' ', 6);
      report.left(
        "A template's words, which stand unchanged in many notes",
        quoted(`${start.join(' ')}…`),
      );
    },
  });
  const exposes = (words: string, targets: readonly string[]): boolean =>
    links.exposes(words, [...targets, ...targetsIn(words)], page) ||
    secretGoals.some((goal) => tellsGoal(words, goal));
  const onHide = (): void => {
    const why = 'No sentence that names a secret or speaks of the game. Those are hidden in';
    if (!match.hidden) report.seen(why, match.name);
  };
  // Prep is hidden whole, and stays easy to read.
  const isPrep = match.hidden && match.given.marked && match.kind === 'lore';
  const blocks = isPrep ? kept : hidePassages(kept, { body, exposes, onHide });
  const lines = writeBlocks(unframed(blocks, body));
  const text = body.write(lines.join('\n'), (target, embed) => links.write(target, embed, page));
  const whole = cutToFit(text);
  if (whole !== text) report.left('The ends of notes that are too long for one entry', note.path);
  return whole.trim();
}
