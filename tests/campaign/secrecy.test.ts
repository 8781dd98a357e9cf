import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { folderOf, load, messages, messagesIn, withoutSecrets } from './loading.ts';

const bodyOf = (text, file = 'lore/note.md') => load({ [file]: text }).lore[0].description;
const open = (tree) => JSON.stringify(withoutSecrets(tree));

/** In each, players must read OPEN and never HUSH. */
const FORMS = [
  'OPEN\n\n## GM Notes\n\nHUSH',
  '## GM Notes\nHUSH\n### Deeper\nHUSH\n## After\nOPEN',
  'OPEN\n# dm notes\nHUSH\n## Lower\nHUSH',
  'OPEN\n### **SECRETS:**\nHUSH',
  'OPEN\n## 🔒 *GM’s notes* (act 2) ##\nHUSH',
  'OPEN\n## G.M. Notes\nHUSH',
  'OPEN\n## Rumors & Secrets\nHUSH',
  'OPEN\n## Notes for the GM\nHUSH',
  'OPEN\n\nGM Notes\n--------\nHUSH',
  'OPEN\n## Secrets\nHUSH\n---\nHUSH',
  'OPEN\n##GM Notes\nHUSH',
  'OPEN\n\n    ## GM Notes\n\nHUSH',
  'OPEN\n\n**GM Notes**\n\nHUSH',
  'OPEN\n**DM note:** HUSH\n\nHUSH',
  'OPEN\n\n<h2>GM Notes</h2>\n<p>HUSH</p>\n\n### Lower\nHUSH',
  'OPEN\n<div>\n## GM Notes\nHUSH\n</div>',
  'OPEN\n\n```\nnever closed\n## GM Notes\nHUSH',
  'OPEN\n## GM %%x%%Notes\nHUSH',
  '> OPEN\n> ## Secrets\n> HUSH',
  '- OPEN\n\n  ## GM Notes\n\n  HUSH',
  '- OPEN\n\n  ## GM Notes\n\n- HUSH\n\nHUSH',
  '- OPEN\n- Secret: HUSH',
  '> [!secret]\n> HUSH\n\nOPEN',
  '> [!GM]- HUSH\n> HUSH\nHUSH\n\nOPEN',
  '>[!secret|wide]+\n>\n> - HUSH\n\nOPEN',
  '> [!note] GM Notes\n> HUSH\n\nOPEN',
  '> [!note] OPEN\n> > [!gm]\n> > HUSH',
  '> OPEN\n> [!secret]\n> HUSH\n>\n> HUSH',
  '1. OPEN\n   > [!secret]\n   > HUSH',
  'OPEN\n\n[!secret] HUSH',
  '```ad-secret\nHUSH\n```\nOPEN',
  'OPEN %%HUSH%%',
  '%%\nHUSH\n\n## HUSH\n\n- HUSH\n%%\nOPEN',
  '*a %%HUSH* HUSH\n\nHUSH%% OPEN',
  'OPEN %% HUSH\n\nHUSH',
  'OPEN <!-- HUSH\n\n# HUSH',
  '<!-- HUSH %% --> OPEN <!-- HUSH -->',
  'Write `%%` for OPEN, %%HUSH%%',
  '```\nOPEN %% HUSH\n```\n%%HUSH%%',
  '`OPEN %%HUSH%%`',
  '# OPEN <!-- HUSH -->',
  '| OPEN | b |\n|-|-|\n| %%HUSH | HUSH%% | <!-- HUSH --> |',
  '| OPEN |\n|-|\n| [!secret] HUSH |',
  'OPEN[^1]\n\n[^1]: a %%HUSH%%',
  'OPEN[^1]\n\n[^1]: GM note: HUSH',
  'OPEN[^1]\n\n## GM Notes\n\n[^1]: HUSH',
  'OPEN\n\n## GM Notes\n\nSee[^1]\n\n## After\n\n[^1]: HUSH',
  '[OPEN](https://example.org/ "%%HUSH%%") [a %%HUSH%%](https://example.org/)',
  'OPEN [[note|a %%HUSH%%]]',
  'OPEN <span class="secret">HUSH <span>HUSH</span> HUSH</span>',
  '<Secret>\n\nHUSH\n\n</Secret>\n\nOPEN',
  '<div hidden>HUSH</div> OPEN',
  '<details><summary>GM Notes</summary>HUSH</details>\n\n## After\nOPEN',
  'OPEN {/* HUSH */}',
  '{>>HUSH<<} OPEN',
  '<!-- GM only -->\nHUSH\n<!-- /GM only -->\nOPEN',
];

describe.each(['note.md', 'note.mdx'])('in %s', (file) => {
  test.each(FORMS)('%j is for the GM alone', (text) => {
    const body = bodyOf(text, `lore/${file}`);
    expect(open(body)).toContain('OPEN');
    expect(open(body)).not.toContain('HUSH');
    expect(JSON.stringify(body)).toContain('HUSH');
  });
});

test.each(FORMS)('%j is hidden in a summary too', (text) => {
  const { summary } = load(`summary: ${JSON.stringify(text)}`).settings;
  expect(open(summary)).toContain('OPEN');
  expect(open(summary)).not.toContain('HUSH');
});

test.each([
  '[OPEN][a]\n\n## GM Notes\n\n[a]: https://example.org/HUSH',
  '[OPEN]\n\n> [!secret]\n>\n> [OPEN]: https://example.org/HUSH',
  'OPEN https://example.org/%%HUSH%%',
  'OPEN ![a %%HUSH%%](https://example.org/a.png)',
  'OPEN <a href="https://example.org/" title="%%HUSH%%">a</a>',
])('%j gives players no address or caption that is secret', (text) => {
  expect(open(bodyOf(text))).toContain('OPEN');
  expect(open(bodyOf(text))).not.toContain('HUSH');
});

test.each([
  '## Secret Passages\nOPEN',
  'He keeps many\nsecrets\nOPEN',
  'Secrets are his trade. OPEN',
  '## The Gmork\nOPEN',
  '- secrets\n- OPEN',
  '> [!note] A tip\n> OPEN',
  'A rise of 50% and 20% OPEN',
  '**Hide:** OPEN',
  'Armor (hide): OPEN',
  '| Beast | Hide |\n|-|-|\n| Elk | OPEN |',
  '## MG 42\nOPEN',
  "## The Judge's Notes\nOPEN",
  '| Rank | Name |\n|-|-|\n| Private | OPEN |',
  '- Hidden\n- OPEN',
  'OPEN ^a1b2',
])('%j stays public', (text) => {
  expect(open(bodyOf(text))).toContain('OPEN');
});

test('the wording of a comment never changes what is around it', () => {
  const bits = fc.constantFrom(
    ...'*|`|```|\n|\n\n|# |[|]|[[|]]|<b>|<!--|> |[^1]: a|[a]: b|x| '.split('|'),
  );
  const around = (secret) => open(bodyOf(`*a %%${secret}%% b* [a] [^1]\n\n- c\n- d`));
  const expected = around('x');
  fc.assert(
    fc.property(fc.array(bits, { maxLength: 12 }), (parts) => {
      expect(around(parts.join(''))).toBe(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('plain words lose their comments, and give a secret entry its cover', () => {
  const { factions } = load(`factions:
  - {name: Abbey %%doomed%%, goals: ["stop [[Choir]] <!-- by fire -->", "spy on [[Hand]]"]}
  - {name: Choir, secret: yes, cover: men in grey}
  - {name: Hand, unmet: on}`);
  expect(factions[0].name).toBe('Abbey');
  expect(factions[0].goals.map(({ name }) => name)).toEqual([
    'stop men in grey',
    'spy on someone unknown',
  ]);
  expect(factions.map(({ secrecy }) => secrecy)).toEqual(['public', 'secret', 'unmet']);
});

test('a fact with a secret label is secret', () => {
  const [{ facts }] = load(
    'lore: {name: A, facts: {GM notes: x, Age: 3, Heir: {value: y, secret: true}}}',
  ).lore;
  expect(facts.map(({ secret }) => secret)).toEqual([true, false, true]);
});

test.each('is_secret sekret mg dm gm_notes GMOnly hidden private draft'.split(' '))(
  '"%s: true" hides an entry',
  (key) => expect(load(`people: [{name: A, ${key}: true}]`).people[0].secrecy).toBe('secret'),
);

test.each([
  ...'secert secrte scret secrett gmm unmeet hiden'
    .split(' ')
    .map((key) => `people: [{name: A, ${key}: true}]`),
  'people: [{name: A, goals: [{name: x, secert: true}]}]',
  'people: [{name: A, hidden: until session 5}]',
  'people: [{name: A, goals: [{name: x, private: for now}]}]',
  'rumors: [{text: x, whisper: A}]\npeople: [A]',
  'rumors: [{text: x, recipients: [A]}]\npeople: [A]',
  'factions: [{name: A, attitudes: {B: {is: hostile, secrt: true}}}, B]',
])('%j stops what players get', (text) => {
  expect(loadCampaign(folderOf(text)).problems).toMatchObject([{ line: 2, stops: true }]);
});

test.each([
  'people: [{name: A, secret:true}]',
  'people: [{name: A, secret}]',
  'people: [{name: A, secret: perhaps}]',
  'people: [{name: A, secrets: true}]',
  'people: [{name: A, secret: true, Secret: false}]',
  'people: [{name: A, goals: [x, secret: true]}]',
  'people: [{name: A, facts: {secret: true}}]',
  'people:\n- name: A\n- secret: true',
  'people:\n- name: A\nsecret: true',
  'people:\n- name: A\n  description: |\n    Words.\n    secret: true',
  'factions: [{name: A, intrigue: {power: 2, secret: true}}]',
])('%j stops the build', (text) => {
  expect(() => load(text)).toThrow(/^campaign\.yaml:\d+:\d+ {2}[^W]/m);
});

describe('a secret entry in public text', () => {
  const files = (text, more = {}) => ({
    'factions/choir.yaml':
      '{name: The Drowned Choir, secret: true, cover: men in grey, summary: The Drowned Choir sings.}',
    'people/maud.yaml': '{name: Maud, aliases: [{name: The Heron, secret: true}]}',
    'lore/note.md': text,
    ...more,
  });

  test('is reported where it stands', () => {
    expect(
      messages(
        files(
          'A\n\nsee [[choir]], [[choir|them]].\nThe Drowned\n*Choir*’s boat, and [[The Heron]].',
        ),
      ),
    ).toMatchInlineSnapshot(`
      [
        "lore/note.md:3:7  Note: This links to "The Drowned Choir", which is secret. Players read "men in grey", with no link.",
        "lore/note.md:3:24  Note: This links to "The Drowned Choir", which is secret. Players read "them", with no link.",
        "lore/note.md:4:1  Warning: Players can read "The Drowned Choir" here, which is secret. Reword it, or put it between %% and %%. If players may have it as it is, run "hearsay allow".",
        "lore/note.md:5:23  Warning: Players can read "The Heron" here, which is a secret name of "Maud". Reword it, or put it between %% and %%. If players may have it as it is, run "hearsay allow".",
      ]
    `);
  });

  test('gets none where players cannot read it', () => {
    const more = {
      'lore/b.yaml':
        'gm: "[[choir]]"\nsecrets: {a: Drowned Choir}\ntags: {name: Drowned Choir, secret: true}',
    };
    const folder = folderOf(files('A heron. %%[[choir]]%%\n## Secrets\nThe Drowned Choir', more));
    expect(loadCampaign(folder).problems).toMatchObject([{ line: 2, severity: 'notice' }]);
  });

  test('gets none once a played turn has revealed it', () => {
    const revealedIn = (turn) =>
      messages(files('[[choir]]', { [`turns/${turn}.yaml`]: 'reveal: choir' }));
    expect(revealedIn(3)).toEqual([]);
    expect(revealedIn(4)).toHaveLength(1);
  });

  test('is not linked from a secret alias', () => {
    expect(load(files('[[The Heron]]')).lore[0].description[0].children).toEqual(['The Heron']);
  });

  test('is still found by a name that it used to have', () => {
    const folder = folderOf(files('[[Sunken Singers]]'));
    const options = {
      formerSecrets: [{ name: 'The Sunken Singers', ref: 'factions/choir' }],
    } as const;
    expect(loadCampaign(folder, options).campaign.lore[0].description[0].children).toEqual([
      { type: 'mention', ref: 'factions/choir', text: 'Sunken Singers' },
    ]);
    expect(messagesIn(folder, options).join()).toContain('is now called "The Drowned Choir"');
  });

  test('does not unlink a public entry of the same name', () => {
    const { lore } = load(
      files('[[The Drowned Choir]]', { 'places/inn.yaml': 'name: The Drowned Choir' }),
    );
    expect(lore[0].description[0].children[0].ref).toBe('places/inn');
  });
});
