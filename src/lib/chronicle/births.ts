/** The phrasebook's words for factions and people that arise in play. No list is empty. */
export interface BirthNames {
  readonly factions: readonly {
    readonly name: string;
    readonly plural: boolean;
    readonly kind: string;
    readonly summary: string;
    /** What its leader is called. */
    readonly role: string;
  }[];
  readonly people: readonly { readonly name: string; readonly pronouns: string }[];
  /** Each can follow "means to". */
  readonly goals: readonly string[];
}
