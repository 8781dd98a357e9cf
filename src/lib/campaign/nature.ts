/** Words in a faction's `kind` that make its nature clear. Where two fit, the earlier wins. */
const KIND_WORDS: Readonly<Record<string, string>> = {
  horde:
    'horde undead swarm hive zombie skeleton demon ghost spirit plague infestation brood machine robot drone alien spawn',
  creature:
    'creature monster dragon wyrm lich beast giant kraken leviathan serpent god entity horror ai intelligence titan hag elemental',
  cult: 'cult coven sect cabal',
  police: 'police precinct constabulary watch detective cop sheriff fbi marshal prosecutor',
  criminal:
    'criminal crime mob mafia gang cartel syndicate smuggler smuggling thief thieves pirate outlaw bandit triad yakuza raider assassin biker motorcycle crew racket',
  faith:
    'faith church temple holy paladin abbey priesthood clergy religion religious monastery mission congregation theocracy',
  army: 'army legion militia mercenary navy fleet regiment garrison knight knightly military warband admiralty war free-company',
  movement:
    'movement union cooperative rebel rebellion resistance separatist party activist insurgent insurgency revolutionary campaign worker miner docker striker',
  trade:
    'trade developer conglomerate trader trading merchant guild company corporation corporate megacorp megacorporation concern combine firm bank banking business consortium shipping',
  scholars:
    'scholar college university academy institute research scientist wizard mage laboratory library',
  realm:
    'realm kingdom empire duchy barony principality republic government state nation monarchy house clan hold tribe council authority court city-state dynasty noble nobility regency regime administration senate',
};

/** These make a kind that of people, whatever they hunt, serve or study. */
const HUMAN_WORDS =
  /\b(cult|hunter|slayer|rider|worshipp?er|agency|service|corporation|company|firm|lab|order|church|guild)s?\b/;

const WORDS = Object.entries(KIND_WORDS).map(
  ([nature, words]) => [nature, words.split(' ')] as const,
);

/** What sort of power a faction is: `realm`, `criminal`, `creature`… Null where its kind does not say. */
export function natureOf(kind: string | null): string | null {
  const typed = (kind ?? '').toLowerCase().replace('free company', 'free-company');
  const words = typed.split(/[^\p{L}-]+/u).flatMap((word) => [word, word.replace(/s$/, '')]);
  const [nature] =
    WORDS.slice(HUMAN_WORDS.test(typed) ? 2 : 0).find(([each, clues]) =>
      // "Dragon" is a creature, but "dragon kingdom" is not.
      (each === 'creature' ? words.slice(-2) : words).some((word) => clues.includes(word)),
    ) ?? [];
  return nature ?? null;
}

/** The GM's word for it, or else what its kind says. */
export function natureOfFaction({
  nature,
  kind,
}: {
  readonly nature?: string | null;
  readonly kind: string | null;
}): string | null {
  return natureOf(nature ?? kind) ?? nature ?? null;
}

/** "Halcyon Biotics" is one company, though "Belt Traders" and "the Gilded Scales" are many. */
export function isFirm(name: string, kind: string | null): boolean {
  const company = /corp|company|firm|conglomerate|developer/i.test(kind ?? '');
  return company && natureOf(kind) === 'trade' && !/^the |\sof\s|([eo]rs|men)$/i.test(name);
}
