import type { Edition } from '../../src/lib/edition/index.ts';

export const when = (day = 9, turn = 1) => ({
  day,
  turn,
  text: `${day} Frost 412`,
  month: 'Frost',
  year: 412,
});
export const paragraph = (...children) => ({ type: 'paragraph', children });
export const prose = (...texts) => texts.map((text) => paragraph(text));
const listed = (...texts) => texts.map((text) => ({ text, secret: false }));
const idOf = (name) => name.toLowerCase().replaceAll(' ', '-');
const named = (kind, name) => ({ ref: `${kind}/${idOf(name)}`, name, secret: false });
export const mention = (kind, text) => ({ type: 'mention', ref: named(kind, text).ref, text });

const SENTENCES = [
  'The ferrymen tied up before noon and would not say why.',
  "By evening the price of lamp oil had doubled, and the chandler's door was barred.",
  'Two clerks were sent to count the barrels, and one of them came back.',
  'Nobody at the weir has been paid since the first frost.',
  '"We were told to wait," said a carter, "so we are waiting."',
  'The abbess has asked for the ledgers, which cannot be found.',
  'A grey barge lay off the point all night without a light.',
];

/** So many sentences, starting from one of seven. */
export const sentences = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => SENTENCES[(from + index) % 7]).join(' ');

function entry(kind, name, more) {
  const empty = { aliases: [], summary: [], description: [], tags: [], facts: [], revealed: [] };
  const rest = { kind: null, image: null, secrecy: 'public', cover: null, news: [], backlinks: [] };
  return {
    ref: named(kind, name).ref,
    id: idOf(name),
    address: idOf(name),
    name,
    ...empty,
    ...rest,
    status: null,
    ...more,
  };
}

const boxes = (count, marked) =>
  Array.from({ length: count }, (_, index) => ({ label: `${index + 1}`, marked: index < marked }));
const level = (label, value, max, words) => ({ type: 'level', label: [label], value, max, words });

/** Every type of row. */
export const STATS = [
  {
    title: 'Strength',
    rows: [level('Presence', 4, 6, 'known everywhere'), level('Power', 3, 6, 'middling')],
  },
  {
    title: 'Condition',
    rows: [
      { type: 'boxes', label: ['Stress'], boxes: boxes(3, 1), words: 'shaken' },
      {
        type: 'slots',
        label: ['Consequences'],
        slots: [
          { label: 'Mild', text: ['Deep in debt'] },
          { label: 'Moderate', text: null },
        ],
      },
      { type: 'list', label: ['Traits'], items: [['Wealthy'], ['Patient']] },
      { type: 'text', label: ['Allegiance'], text: ['Inclined to help the party'] },
    ],
  },
  {
    title: 'Standing with the Party',
    rows: [
      {
        type: 'track',
        label: ['Reputation'],
        min: 3,
        max: 18,
        value: 11,
        words: 'given a hearing',
      },
      {
        type: 'figures',
        label: ['Means'],
        figures: [
          { label: 'Force', value: '−1' },
          { label: 'Wealth', value: '+3' },
        ],
      },
      {
        type: 'table',
        label: ['Odds'],
        columns: ['Ask, by Wealth', 'Routine', 'Uncommon', 'Rare'],
        rows: [
          ['Dice', '1d10', '2d10', '3d10'],
          ['Chance', '90%', '78%', '35%'],
        ],
      },
      { type: 'calculator', label: ['Calculator'], calculator: 'ask', fields: [], rolls: [] },
    ],
  },
];

export const faction = (name, more = {}) =>
  entry('factions', name, {
    ...{
      status: 'active',
      fell: null,
      color: null,
      emblem: {},
      leader: null,
      seat: null,
      parent: null,
    },
    ...{
      branches: [],
      holds: [],
      people: [],
      clocks: [],
      goals: [],
      assets: [],
      wants: [],
      provides: [],
    },
    ...{ relations: [], stats: [], fortunes: null, standing: '', lately: [] },
    ...more,
  });

export const guild = (more = {}) =>
  faction('The Weir Guild', {
    kind: 'merchant guild',
    summary: ["Owns the sluices, the barges and most of the Reeve's debts."],
    description: prose(sentences(3)),
    leader: named('people', 'Maud Orrel'),
    seat: named('places', 'Brinewick'),
    holds: [named('places', 'Brinewick'), named('places', 'Eelford')],
    goals: listed('Win back the Long Bridge', 'Hold every sluice on the river'),
    wants: listed('hired spears', 'a dry road north'),
    provides: listed('barges', 'credit'),
    relations: [
      {
        faction: 'factions/the-rush-lords',
        attitude: 'hostile',
        returned: 'hostile',
        since: when(),
        secret: false,
      },
      {
        faction: 'factions/the-tallow-abbey',
        attitude: 'friendly',
        returned: 'neutral',
        since: null,
        secret: false,
      },
    ],
    stats: STATS,
    fortunes: {
      numbered: true,
      labels: ['Start', 'Reap', 'Mist', 'Frost'],
      lines: [
        { label: 'Presence', values: [3, 4, 5, 4] },
        { label: 'Power', values: [4, 5, 4, 3] },
      ],
    },
    standing: 'Strong, but shaken',
    lately: ['Lost the Long Bridge to the Rush Lords.', 'Opened a second market, at Eelford.'].map(
      (text) => ({ when: when(), article: '', text: [text] }),
    ),
    ...more,
  });

export const place = (name, holder = null, more = {}) =>
  entry('places', name, {
    ...{
      kind: 'town',
      in: null,
      contains: [],
      at: null,
      features: [],
      knownFrom: 0,
      seatOf: [],
      people: [],
    },
    holder: holder && named('factions', holder),
    tenures: holder ? [{ holder: named('factions', holder), since: null }] : [],
    summary: [sentences(1, name.length)],
    ...more,
  });

export const lore = (name, more = {}) => entry('lore', name, more);

export const article = (channel, headline, body, more = {}) => ({
  ...{
    id: idOf(headline),
    channel,
    rank: 'story',
    when: when(),
    kicker: [],
    deck: [],
    speaker: [],
  },
  ...{ headline: [headline], body, to: null, private: false, about: [], lately: [], gm: null },
  ...more,
});

export const rumor = (text, more = {}) =>
  article('gossip', 'Talk', prose(text), { speaker: ['A carter, Eelford'], ...more });

export const LEAD = article(
  'crier',
  'Rush Lords Take the Long Bridge',
  prose(sentences(4), sentences(3, 4)),
  {
    rank: 'lead',
    deck: ['Wardens put ashore at Eelford; the river road is shut'],
    about: ['factions/the-weir-guild'],
  },
);

export const stories = (count) =>
  Array.from({ length: count }, (_, index) =>
    article(
      'crier',
      `Granary Keys Go Missing at Lock ${index + 1}`,
      prose(sentences(2 + (index % 3), index)),
      { kicker: ['Cried at Eelford'] },
    ),
  );

export const HOOK = article('hook', 'Hands Wanted', prose(sentences(2, 1)), {
  to: 'people/maud-orrel',
  speaker: ['The Warden of the Weir'],
  about: ['factions/the-weir-guild'],
});
const FACTIONS = ['The Weir Guild', 'The Rush Lords', 'The Tallow Abbey', "The Reeve's Court"];
const STANDINGS = FACTIONS.map((name) => ({
  faction: named('factions', name).ref,
  words: 'Holding steady',
}));

export const month = (more = {}) => ({
  ...{ turn: 1, number: 6, name: 'Frost 412', dateline: 'Frost, in the year 412', state: 'open' },
  articles: [LEAD, ...stories(4), HOOK, ...[1, 2, 3, 5].map((from) => rumor(sentences(1, from)))],
  letters: [
    article('briefing', 'Come Alone', prose(sentences(3, 2)), {
      private: true,
      to: 'people/maud-orrel',
      speaker: ['A friend'],
    }),
  ],
  recaps: [],
  standings: STANDINGS,
  ahead: [{ when: when(4), text: ['Lantern Night at Tallow.'] }],
  report: null,
  ...more,
});

/** A small world, written out, so that a test can change any one thing in it. */
export function edition(more = {}): Edition {
  const person = {
    status: 'active',
    member: false,
    role: 'guildmistress',
    pronouns: null,
    faction: null,
    place: null,
  };
  const traits = {
    leads: [named('factions', FACTIONS[0])],
    goals: [],
    strengths: [],
    weaknesses: [],
  };
  return {
    ...{ audience: 'players', title: 'The Levels', summary: ['Four powers and one dry road.'] },
    ...{
      genre: 'fantasy',
      paper: 'a4',
      language: 'en',
      site: 'https://example.org/levels/',
      base: '/levels/',
    },
    ...{
      indexed: false,
      stats: 'numbers',
      words: {},
      css: null,
      fonts: [],
      map: null,
      today: when(30),
    },
    newsletter: { title: 'The Levels Crier', motto: 'Wet news, well dried' },
    party: { name: 'the Lamplighters' },
    factions: [guild(), ...FACTIONS.slice(1).map((name) => faction(name))],
    places: ['Brinewick', 'Eelford', 'Long Bridge', 'Tallow', 'Withy'].map((name, index) =>
      place(name, FACTIONS[Math.max(0, index - 1)]),
    ),
    people: [entry('people', 'Maud Orrel', { ...person, ...traits })],
    lore: [lore('The Charter', { description: prose(sentences(6)) })],
    ...{
      standings: STANDINGS,
      months: [month()],
      rumors: [],
      storylines: [],
      feuds: [],
      timeline: [],
      forecast: null,
    },
    ...more,
  } as unknown as Edition;
}

export const REPORT = {
  ...{ turningPoints: [], goals: [], feuds: [], asOf: when(30) },
  events: [false, true].map((vetoed, index) => ({
    ...{ id: `1-usurp-the-rush-lords-the-weir-guild-${index}`, when: when(), system: 'intrigue' },
    summary: 'The Rush Lords usurp the Weir Guild, and win.',
    cause: vetoed ? '1-raid-the-weir-guild' : null,
    rolls: ['Table: 13 on a d20', 'The Rush Lords: 4 on a d6, +3 for Presence'],
    reasons: ['They are hostile.'],
    changes: ['The Weir Guild: Power 4 to 3'],
    ...{ vetoed, told: !vetoed },
  })),
  plans: [{ faction: 'factions/the-rush-lords', what: 'Take revenge on the Abbey', due: when(20) }],
  hooks: ['The Weir Guild wants hired spears, which the Court provides.'],
};

export function gmEdition(more = {}, articles = month().articles): Edition {
  const judged = articles.map((each, index) => {
    const truth = each.channel === 'gossip' ? ['true', 'distorted', 'false'][index % 3] : 'true';
    return {
      ...each,
      gm: { event: null, truth, note: truth === 'false' ? 'It was the Abbey.' : '' },
    };
  });
  return edition({
    audience: 'gm',
    months: [month({ articles: judged, report: REPORT })],
    ...more,
  });
}

const bold = (text) => ({ type: 'strong', children: [text] });

/** Every type of node but pictures. */
export const MARKDOWN = [
  { type: 'heading', depth: 1, children: ['The First Heading'] },
  paragraph(
    ...[
      'Plain, ',
      { type: 'emphasis', children: ['slanted, ', bold('both')] },
      ', ',
      bold('heavy'),
      ', ',
    ],
    ...[
      { type: 'delete', children: ['struck'] },
      ' and ',
      { type: 'code', value: 'say("x")' },
      '.',
    ],
    ...[
      { type: 'footnote', children: ['A note at the foot.'] },
      { type: 'break' },
      mention('places', 'Eelford'),
    ],
    ...[
      ' has ',
      { type: 'link', url: 'https://example.org/ferries', children: ['ferries'] },
      ', as ',
    ],
    ...[{ type: 'recall', turn: 1, story: 'a', children: ['was told'] }, ', and '],
    { type: 'secret', children: ['a tunnel'] },
  ),
  { type: 'heading', depth: 3, children: ['A Lesser Heading'] },
  {
    type: 'list',
    start: 9,
    items: [
      prose('Ninth item'),
      [paragraph('Tenth item'), { type: 'list', start: null, items: [prose('Nested item')] }],
    ],
  },
  { type: 'quote', blocks: prose('Water remembers every road.') },
  {
    type: 'callout',
    tone: 'warning',
    title: ['Mind the tide'],
    blocks: prose('It turns at dusk.'),
  },
  {
    type: 'table',
    align: [null, 'right'],
    rows: [
      [['Cargo'], ['Toll']],
      [['Salt'], ['12']],
      [['Live eels'], ['7']],
    ],
  },
  { type: 'listing', value: 'if (tide) {\n  wait();\n}' },
  { type: 'rule' },
  { type: 'gm', blocks: prose('The charter is forged.') },
  { type: 'embed', source: mention('places', 'Tallow'), blocks: prose('Embedded words.') },
  { type: 'faction-card', faction: mention('factions', 'The Rush Lords') },
  { type: 'rumors' },
  { type: 'map' },
];
