import { expect, test } from 'vitest';
import * as z from 'zod';
import { jsonSchemas } from '../../src/lib/campaign/json-schema.ts';
import { longForecastOf } from '../../src/lib/chronicle/forecast.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainText } from '../../src/lib/edition/index.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { printHandout } from '../../src/lib/print/print.ts';
import { prepareSite } from '../../src/lib/site/prepare.ts';
import { story } from '../../src/rules/catalogue.ts';
import { numberWords } from '../../src/rules/change-words.ts';
import { factionField, itemField } from '../../src/rules/fields.ts';
import { SYSTEMS } from '../../src/rules/registry.ts';
import { pdfText } from '../read-pdf.ts';

/** Each month, every faction that is told to tosses a coin, and sees a comet. */
const omens = {
  id: 'omens',
  version: 1,
  events: { sighting: { comet: story(['actor'], '{actor} sees a comet.') } },
  schemas: {
    stats: z.strictObject({ luck: z.int().default(2), charms: z.array(itemField).default([]) }),
    options: z.strictObject({ worth: z.int().default(1) }),
    orders: z.strictObject({ watch: z.array(factionField).default([]) }),
  },
  adjustable: { luck: { min: 0, max: 9 } },
  schedule(turn) {
    for (const actor of turn.orders.watch) {
      turn.play('sighting', { actor }, (scene) => {
        scene.roll(turn.dice(actor, 'sky'), { for: actor, sides: 2, given: [2] });
        scene.set(actor, { luck: scene.stats(actor).luck + turn.options.worth });
        return 'comet';
      });
    }
  },
  newborn: () => ({ luck: 1, charms: [] }),
  gain() {},
  loss() {},
  strength: ({ luck }) => luck / 2,
  changeWords: { luck: numberWords('Good fortune') },
  dice: { 2: { name: 'the coins', faces: ['tails', 'heads'] } },
  secrets: { mark: (stats, { item }) => ({ ...stats, charms: stats.charms.map(item) }) },
  describe({ stats }, faction) {
    const { luck, charms } = stats(faction);
    const rows = [
      { type: 'text', label: ['Luck'], text: [`${luck} stars`] },
      { type: 'list', label: ['Charms'], items: charms.map((charm) => [charm]) },
    ];
    return [{ title: 'Portents', rows }];
  },
  plans: () => [{ what: 'Watches the sky', due: null }],
};
const systems = [...SYSTEMS, omens];

const campaign = () =>
  new MemoryFiles({
    'campaign.yaml': `title: Skyfall
turns: 1
rules: [omens]
options: { omens: { worth: 3 } }
factions:
  - name: The Lamp Guild
    omens: { luck: 4, charms: [a horseshoe, { name: a black pearl, secret: true }] }
  - name: The Moth Court`,
    'turns/1.yaml': 'omens: { watch: [Lamp Guild] }',
    'phrases/omens.yaml': `omens:
  sighting:
    comet:
      weight: 3
      headline: A Comet Over {actor}
      deed: A comet was seen by {actor}.`,
  });

test('a system that is passed in reaches the news, a page and a PDF, without its secrets', async () => {
  const files = campaign();
  const { edition, problems } = composeEdition(files, { audience: 'table', systems });
  expect(problems).toEqual([]);
  expect(plainText(edition.months[0].articles[0].headline)).toBe('A Comet Over the Lamp Guild');
  const site = await prepareSite(edition, files, []);
  const page = String(await site.files.get('factions/the-lamp-guild/index.html')());
  const sheet = { kind: 'sheet', faction: 'the-lamp-guild', file: 'sheet.pdf' };
  const text = await pdfText(await printHandout(edition, files, sheet));
  for (const shown of [page, text]) {
    expect(shown).toMatch(/Portents.*7 stars.*a horseshoe/is);
    expect(shown).not.toContain('pearl');
  }
});

test('it words its own log, and is locked, revealed, forecast and explained to editors', async () => {
  const files = campaign();
  lockTurns(reviewCampaign(files, { systems }));
  files.write('turns/1.yaml', `${files.text('turns/1.yaml')}\nreveal: [Lamp Guild/a black pearl]`);
  expect(JSON.stringify(composeEdition(files, { systems }).edition)).toContain('a black pearl');
  const [month] = composeEdition(files, { audience: 'gm', systems }).edition.months;
  expect(month.state).toBe('locked');
  expect(month.report).toMatchObject({
    events: [
      {
        summary: 'The Lamp Guild sees a comet.',
        rolls: ['The Lamp Guild: the coins show heads (rolled at the table)'],
        changes: ['The Lamp Guild: Good fortune 4 → 7'],
      },
    ],
    plans: [{ what: 'Watches the sky' }, { what: 'Watches the sky' }],
  });
  const { chronicle } = reviewCampaign(files, { systems });
  const { factions } = await longForecastOf(chronicle, { turns: 1, runs: 2 });
  expect(factions[0]).toMatchObject({ name: 'The Lamp Guild', strength: [3.5, 3.5] });
  expect(JSON.stringify(jsonSchemas(systems)['turn.json'])).toContain('"watch"');
  expect(() => composeEdition(campaign())).toThrow(/omens/);
});
