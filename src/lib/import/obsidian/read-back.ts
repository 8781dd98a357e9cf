import { Assets } from '../../campaign/assets.ts';
import { CampaignFolder } from '../../campaign/folder.ts';
import { readProse } from '../../campaign/markdown/index.ts';
import type { Reading } from '../../campaign/reading.ts';
import { textAt } from '../../campaign/written.ts';
import { isWritable, type Matches } from '../matches.ts';
import type { MatchedNote } from './links.ts';
import { statementsIn, type Statement } from './statements.ts';

/** What each note states, read from the text that its entry is about to get. */
export function statementsOf(
  pages: readonly MatchedNote[],
  textOf: (page: MatchedNote) => string,
  { directory, draft }: Matches,
): Map<MatchedNote, Statement[]> {
  // Problems are the loader's to report, once the entries are written.
  const report = (): void => undefined;
  const assets = new Assets(new CampaignFolder(draft.files, report));
  return new Map(
    pages
      .filter(({ match }) => match.kind !== 'lore' && isWritable(match))
      .map((page) => {
        const { ref: self, file } = page.match;
        const reading: Reading = {
          report,
          directory,
          assets,
          self,
          systems: [],
          calendar: null,
          turn: null,
          passages: [],
        };
        const prose = readProse(textAt({ file, line: 1, column: 1 }, textOf(page)), reading);
        return [page, statementsIn(prose, directory)];
      }),
  );
}
