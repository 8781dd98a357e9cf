import { plainProse, plainText, type Article, type Month } from '../../lib/edition/index.ts';
import { exclusively } from '../../lib/files/index.ts';
import { chatMessages } from '../../lib/publish/chat.ts';
import { readOutNews, type NewsChoice } from '../../lib/publish/news.ts';
import { aside, json, progress, report, result } from '../terminal.ts';

interface Options extends NewsChoice {
  readonly json?: boolean;
  readonly chat?: boolean;
}

function asData(
  { turn }: Month,
  { channel, headline, body, speaker, gm, private: sealed }: Article,
): object {
  return {
    turn,
    channel,
    headline: plainText(headline),
    text: plainProse(body),
    speaker: plainText(speaker) || null,
    ...(sealed && { private: true }),
    ...(gm && { event: gm.event, truth: gm.truth }),
  };
}

function tell(folder: string, options: Options): void {
  const { months, pages, problems } = readOutNews(folder, options);
  report(problems);
  if (options.chat && options.json) json(pages.flatMap(chatMessages));
  else if (options.json)
    json(
      months.flatMap((month) =>
        [...month.articles, ...month.letters].map((article) => asData(month, article)),
      ),
    );
  else if (months.length === 0)
    aside('No turn is played yet, so there is no news. To play one, run "hearsay next".');
  else if (options.chat)
    result(
      pages
        .flatMap(chatMessages)
        .map(
          (message, index, all) => `----- Part ${index + 1} of ${all.length} -----\n\n${message}`,
        )
        .join('\n\n'),
    );
  else
    result(
      pages
        .flat()
        .join('\n\n')
        .replace(/(?<=^- .*)\n\n(?=- )/gm, '\n'),
    );
}

export default function news(folder: string, options: Options): Promise<void> {
  return exclusively(folder, () => tell(folder, options), progress);
}
