/**
 * How players hear of an outcome: as a `story`, a line among the `brief`s, a `hook` that asks a
 * party member for something, a private `letter` that tells one something, or not at all.
 */
export type Notice = 'story' | 'brief' | 'hook' | 'letter' | 'none';

export type Role =
  'actor' | 'target' | 'others' | 'place' | 'person' | 'member' | 'subject' | 'topic';

export interface OutcomeNote<Always extends Role = Role> {
  readonly notice: Notice;
  /** The roles that every such event has. It cannot be told without them. */
  readonly roles: readonly Always[];
  /** One plain sentence for the GM's log, with its roles in braces: {actor}. */
  readonly means: string;
  /** The log goes on to list the plans that it gave its actor. */
  readonly plans?: true;
}

/** Every kind of event that a system can have, with its outcomes. */
export type Catalogue = Readonly<Record<string, Readonly<Record<string, OutcomeNote>>>>;

export interface ToldOutcome extends OutcomeNote {
  /** `system.kind.outcome` */
  readonly branch: string;
}

const heardAs =
  (notice: Notice) =>
  <Always extends Role = never>(
    roles: readonly Always[],
    means: string,
  ): OutcomeNote<NoInfer<Always>> => ({ notice, roles, means });

export const story = heardAs('story');
export const brief = heardAs('brief');
export const hook = heardAs('hook');
export const letter = heardAs('letter');
export const untold = heardAs('none');

/** An outcome that players do not hear of, and that gives its actor something to do. */
export const planning = <Always extends Role = never>(
  roles: readonly Always[],
  means: string,
): OutcomeNote<NoInfer<Always>> => ({ ...untold(roles, means), plans: true });
