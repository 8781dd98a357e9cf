import type { EntryKind } from '../../../rules/ids.ts';
import { looseKey } from '../../campaign/slug.ts';

/** What GMs call the properties that Hearsay has a key for, as loose keys and the surest first. */
const keys = (names: string): readonly string[] => names.split(' ');

const WITHIN = keys(
  'in locatedin parentpoi parentlocation parentdistrict district parentsettlement settlement city town parentreach parentsubregion parent mycontainer location partof parentregion region province country nation kingdom parentcontinent continent parentplanet planet world parentstarsystem parentgalaxy parentplane',
);

export const MEANINGS = {
  aliases: keys('aliases alias aka'),
  tags: keys('tags tag'),
  summary: keys('summary tagline blurb'),
  description: keys('description desc'),
  image: keys('image art portrait picture img cover banner'),
  type: keys('type notetype fileclass entitytype entity category categories kind noteicon'),
  subtype: keys(
    'kind subtype settlementtype organizationtype organisationtype factiontype locationtype poitype districttype type',
  ),
  status: keys('status organizationstatus condition'),
  leader: keys('leader leaders head ledby ruler rulers chief boss'),
  seat: keys('hq headquarters seat base capital'),
  parent: keys('parent parentfaction parentorganization parentorganisation partof organization'),
  holds: keys('holds holdings territory territories controls'),
  allies: keys('allies ally friends'),
  rivals: keys('rivals rival enemies enemy foes'),
  goals: keys('goals goal objectives'),
  within: WITHIN,
  holder: keys('dominion controlledby heldby ruledby'),
  faction: keys(
    'faction factions organization organizations organisation affiliation affiliations memberof associatedgroup group guild',
  ),
  place: [...keys('place currentlocation location residence home'), ...WITHIN],
  role: keys('role title occupation profession job'),
  pronouns: keys('pronouns'),
} as const;

/** Properties that anyone in the world could know, with the label that each gets. */
const OPEN_FACTS: Readonly<Record<string, readonly string[]>> = {
  Pronounced: keys('pronounced pronunciation'),
  Founded: keys('founded established'),
  Motto: keys('motto'),
  Scope: keys('scope organizationscope'),
  Population: keys('population'),
  Government: keys('government governmenttype'),
  Terrain: keys('terrain'),
  Climate: keys('climate'),
  Imports: keys('import imports'),
  Exports: keys('export exports'),
  Ancestry: keys('ancestry race species'),
  Heritage: keys('heritage'),
  Gender: keys('gender'),
  Languages: keys('language languages'),
};

export const FACT_LABELS = new Map(
  Object.entries(OPEN_FACTS).flatMap(([label, names]) =>
    names.map((name) => [name, label] as const),
  ),
);

/** A part in the story is not a part in the world. */
export const STORY_ROLE =
  /\b(villains?|antagonist|bbeg|traitor|spy|double agent|informant|red herring|quest ?giver|minion|boss|ally|enemy)\b/i;

/** They only steer Obsidian and its plugins. */
export const HOUSEKEEPING =
  /^(cssclass(es)?|banner.+|obsidianuimode|noteicon|icon|sticker|permalink|uid|dg(?!publish).*)$/;

export function isOpenProperty(label: string): boolean {
  const key = looseKey(label);
  return (
    FACT_LABELS.has(key) ||
    Object.entries(MEANINGS).some(([meaning, names]) => meaning !== 'goals' && names.includes(key))
  );
}

/** Words that name a kind outright, and then words for a sort of one. */
export const KIND_WORDS: readonly (readonly (readonly [EntryKind, RegExp])[])[] = [
  [
    [
      'people',
      /^(npcs?|pcs?|characters?|people|persons?|personae|cast|members?|villains?|individuals?)$/,
    ],
    ['factions', /^(factions?|organi[sz]ations?|orgs?)$/],
    [
      'places',
      /^(places?|locations?|locales?|settlements?|geography|gazetteer|atlas|pois?|interest)$/,
    ],
    [
      'lore',
      /^(lore|items?|artifacts?|events?|history|spells?|rules?|handouts?|sessions?|quests?|deity|deities|gods?)$/,
    ],
  ],
  [
    ['people', /^(players?|leaders?|rulers?|nobles?|contacts?)$/],
    [
      'factions',
      /^(groups?|guilds?|cults?|gangs?|orders?|clans?|tribes?|houses?|family|families|company|companies|corporations?|governments?|society|societies|army|armies)$/,
    ],
    [
      'places',
      /^(city|cities|towns?|villages?|hamlets?|districts?|(sub)?regions?|continents?|country|countries|nations?|kingdoms?|realms?|provinces?|islands?|landmarks?|buildings?|shops?|taverns?|inns?|temples?|castles?|forts?|ruins?|dungeons?|planets?|planes?|stations?|sites?|ports?)$/,
    ],
  ],
];
