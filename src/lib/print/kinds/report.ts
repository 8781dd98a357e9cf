import {
  pageOf,
  say,
  type LoggedEvent,
  type Month,
  type Report,
  type Text,
} from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { kept, series, spaced, tagged, together, type Flow } from '../layout/flow.ts';
import { gridOf, Pager } from '../layout/pager.ts';
import { bulleted, hairline, labelled, pageHead, section } from '../parts/furniture.ts';
import { quoted, truthOf } from '../parts/rumor.ts';
import { joinText, secretIf, setText, strong, voiced } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

const lines = (texts: readonly string[]): Text =>
  texts.flatMap((text, index): Text => (index ? [{ type: 'break' }, text] : [text]));

function logged(press: Press, event: LoggedEvent, width: number): Flow {
  const { edition } = press;
  const flag = event.vetoed
    ? say(edition, 'Vetoed')
    : event.told
      ? ''
      : say(edition, 'Not in the news');
  const kicker = joinText([[event.when.text], [event.system], flag ? [flag] : []], ' · ');
  const summary: Text = [
    event.vetoed ? { type: 'delete', children: [event.summary] } : event.summary,
  ];
  const voice = voiceOf(press, 'aside', {
    lining: true,
    size: press.design.voices.aside.size * 0.94,
  });
  const details = labelled(press, width, voice, [
    [say(edition, 'Rolls'), lines(event.rolls)],
    [say(edition, 'Why'), lines(event.reasons)],
    [say(edition, 'Changes'), lines(event.changes)],
    [say(edition, 'Cause'), event.cause ? [{ type: 'code', value: event.cause }] : []],
  ]);
  return tagged(
    'Div',
    together(
      [
        ...kept(setText(press, kicker, 'kicker', width)),
        ...kept(
          setText(
            press,
            summary,
            voiceOf(press, 'body', { bold: event.told, lining: true }),
            width,
            {
              tag: 'H3',
            },
          ),
        ),
        ...setText(
          press,
          [{ type: 'code', value: event.id }],
          { role: 'code', size: 7.4, leading: 1.45, color: 'muted' },
          width,
        ),
        ...spaced(1.5, details),
      ],
      110,
    ),
  );
}

function plans(press: Press, report: Report, width: number): Flow {
  const { edition } = press;
  const groups = [...new Set(report.plans.map(({ faction }) => faction))].map((ref) => {
    const { name, secrecy } = pageOf(edition, ref);
    const items = report.plans
      .filter(({ faction }) => faction === ref)
      .map(({ what, due }) => (within: number) => {
        const date = due ? say(edition, 'Due {date}', { date: due.text }) : '';
        return setText(
          press,
          [what, ' ', voiced(voiceOf(press, 'caption'), date)],
          'aside',
          within,
        );
      });
    const heading = setText(press, secretIf(secrecy !== 'public', strong(name)), 'aside', width, {
      tag: 'H3',
    });
    return [...kept(heading), ...bulleted(press, width, press.design.voices.aside, items)];
  });
  return series(groups, 5);
}

function truths(press: Press, month: Month, width: number): Flow {
  const rows = rumorsOf(month).flatMap((rumor) => {
    if (!rumor.gm) return [];
    const note = voiced(voiceOf(press, 'caption'), rumor.gm.note);
    return [[truthOf(press, rumor.gm.truth), [...quoted(press, rumor), ' ', note]] as const];
  });
  return labelled(press, width, press.design.voices.aside, rows);
}

export function report(base: Press, month: Month, account: Report): Part {
  const press = { ...base, scale: 0.94 };
  const { edition, area, palette } = press;
  const grid = gridOf(area.width, 2, 20, palette.rule);
  const { width } = grid;
  const events = series(
    account.events.map((event) => logged(press, event, width)),
    hairline(press, width, 4),
  );
  const nothing = setText(press, say(edition, 'Nothing happened this month.'), 'caption', width);
  const hooks = account.hooks.map(
    (hook) => (within: number) => setText(press, hook, 'aside', within),
  );
  // What the GM needs at the table comes first, and the hooks, which change little, last.
  const sections = [
    section(press, say(edition, 'In the Works'), width, plans(press, account, width)),
    section(press, say(edition, 'The Truth of the Rumors'), width, truths(press, month, width)),
    section(press, say(edition, 'What Happened'), width, events.length > 0 ? events : nothing),
    section(
      press,
      say(edition, 'Hooks'),
      width,
      bulleted(press, width, press.design.voices.aside, hooks),
    ),
  ];
  const state = month.state === 'ahead' ? [say(edition, 'Not yet played')] : [];
  const kicker = joinText(
    [[say(edition, 'Turn {turn}', { turn: month.turn })], [month.dateline], state],
    ' · ',
  );
  const pager = new Pager(area);
  pager.pour(pageHead(base, kicker, say(edition, 'Turn Report')));
  pager.pour(series(sections, 14), 12, grid);
  const title = say(edition, 'Turn report, {month}', { month: month.name });
  return { title, anchor: `report-${month.turn}`, url: null, pages: pager.pages };
}
