import sharp from 'sharp';

export const NASTY = 'The <script>alert(1)</script> & "Sons" $&';

/** A photograph with a camera's notes in it. */
function photograph(width, height, background) {
  return sharp({ create: { width, height, channels: 3, background } })
    .withExif({ IFD0: { Copyright: 'CAMERANOTE' } })
    .jpeg()
    .toBuffer();
}

const settings = (genre, site) => `
title: The Tollmarch
summary: Nine bridges, and a quarrel over each.
seed: site-tests
turns: 4
rules: [agendas, intrigue, moves, fate, reputation]
genre: ${genre}
stats: numbers
${site ? `site: ${site}` : ''}
newsletter: {motto: Paid for by the word}
words: {Gazetteer: Atlas}
party:
  name: The Ferrymen
  members:
    - {name: Ida Quill, place: Highford, tags: [boats]}
history:
  - {date: 3 March 1, text: "The old bridge at [[Highford]] fell."}
calendar: {start: {year: 40, month: March}}
rumors:
  - {text: "[[The Bridgewrights]] have dug up something at [[Lowford]].", truth: false}
factions:
  - name: The Bridgewrights
    aliases: [the Pontiffs]
    kind: guild
    summary: Build the bridges, and own the right to close them.
    description: Sworn at [[Highford]] under [[The Bridge Law#Tolls|the law of tolls]].
    leader: Orla Venn
    seat: Highford
    holds: [Highford, Lowford]
    goals: [span the gorge, {name: SECRETGOAL, secret: true}]
    wants: [timber]
    attitudes: {The Hill Lords: hostile, Орден Пепла: friendly}
    reputation: {force: -1, cunning: 1, wealth: 3, party: 10}
    protected: true
    gm: SECRETNOTE
  - name: The Hill Lords
    summary: Remember when crossing was free.
    seat: Crag
    holds: [Crag]
    provides: [timber]
    attitudes: {The Bridgewrights: hostile}
    emblem: {image: assets/SOURCENAME-badge.jpg}
  - {name: Орден Пепла, seat: Łódź, holds: [Łódź]}
  - {id: sons, name: '${NASTY}', summary: 'Sell \`<b>fish</b>\` & chips.'}
  - {name: The Old Crown, status: fallen, summary: Built the first bridge.}
  - {name: SECRETFACTION, secret: true, cover: night riders, image: assets/SOURCENAME-secret.jpg}
places:
  - {name: The Vale, kind: region, summary: All downhill., at: [50, 50]}
  - {name: Highford, kind: town, in: The Vale, at: [40, 35], image: assets/SOURCENAME-town.jpg}
  - {name: Lowford, kind: village, in: The Vale, at: [62, 66]}
  - {name: Crag, kind: castle, at: [18, 22]}
  - {name: Łódź, at: [80, 30]}
  - {name: 龍門}
  - {name: 鳳凰}
  - {name: Index}
people:
  - {name: Orla Venn, role: master mason, faction: The Bridgewrights, place: Highford}
`;

const law = `---
name: The Bridge Law
summary: Who pays, and who is thrown in.
---

Every crossing is *owed*, and **none** is ~~free~~.[^1] Ask [[Orla Venn]]'s "*clerk*", or read \`clause 4\`.

[^1]: Geese excepted.

## Tolls

| Who | Pence | Remark |
| --- | ---: | --- |
| A carter | 2 | And a penny for each wheel |
| A bishop | 0 | Blesses the bridge instead |

> [!warning] Arrears
> Debtors are lowered from the parapet.

> The river keeps no accounts.

## Penalties

1. A fine
2. A ducking
   - in summer
   - in winter

![The quay at Highford](assets/SOURCENAME-town.jpg)

![[The Bridgewrights]]

---

## Parties

<Faction name="The Hill Lords" />

<Rumors />

<Map />

## GM Notes

SECRETSECTION
`;

const turn = `
adjust:
  - {faction: The Hill Lords, gains: [Lowford]}
news:
  - {headline: Geese Stop the Traffic, text: "It took all day at [[Highford]]."}
recaps:
  - {title: The Night Crossing, text: The Ferrymen rowed a stranger over.}
rumors:
  - {text: "[[The Hill Lords]] are buying rope.", place: Lowford, truth: true}
`;

/** A campaign with something for every kind of page. Its secrets all start with SECRET. */
export async function tollmarch({ genre = 'fantasy', site = '' } = {}) {
  return {
    'campaign.yaml': settings(genre, site),
    'lore/the-bridge-law.mdx': law,
    'turns/2.yaml': turn,
    'custom.css': '.site-foot { letter-spacing: 1px; }\n',
    'assets/SOURCENAME-town.jpg': await photograph(3000, 1500, '#6b8794'),
    'assets/SOURCENAME-badge.jpg': await photograph(200, 200, '#94623b'),
    'assets/SOURCENAME-secret.jpg': await photograph(123, 77, '#222222'),
  };
}
