import {
  cached,
  type Day,
  type Genre,
  type KnownCost,
  type KnownFeud,
  type KnownGoal,
  type KnownPlan,
  type KnownWorld,
  type Noun,
} from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import type { DateWords } from './dates.ts';
import { claiming, flag, thing, type Facts, type Maybe } from './facts.ts';
import { GoalFacts, mentions } from './goal-facts.ts';
import { NounFacts } from './noun-facts.ts';
import type { Passage } from './tokens.ts';
import { Writer } from './writer.ts';

export interface PlotSetting {
  readonly phrases: PhraseIndex;
  readonly dates: DateWords;
  readonly world: KnownWorld;
  readonly then: KnownWorld;
  readonly party: Noun;
  readonly genre: Genre;
  readonly today: Day;
  readonly plans: () => readonly KnownPlan[];
  /** Whether readers have heard of a goal being beaten off, by its key. */
  readonly hasFailed: (goal: string) => boolean;
  /** The scenes that have been found for goals at this instant. */
  readonly scenes: Map<string, readonly string[]>;
  readonly round: number;
  readonly sides: readonly (Noun | null)[];
}

/** Turns goals, feuds, plans and costs into facts, as things stand at one instant. */
export class PlotFacts {
  readonly nouns: NounFacts;
  readonly goals: GoalFacts;
  private readonly setting: PlotSetting;
  private readonly described = new Map<KnownGoal, Maybe>();

  constructor(setting: PlotSetting) {
    this.setting = setting;
    this.nouns = new NounFacts({ ...setting, goal: (goal) => this.goal(goal) });
    this.goals = new GoalFacts(setting, this);
  }

  goal(goal: KnownGoal | null | undefined): Maybe {
    return goal ? cached(this.described, goal, () => this.goals.fact(goal)) : undefined;
  }

  /** The place of some work, unless the words for the work give it already. */
  site(place: Noun | null, goal: KnownGoal | null | undefined): Maybe {
    const given = goal?.target?.key === place?.key || mentions(goal?.name?.name, place);
    // Nobody gains on an opponent at home.
    const holder = this.setting.world.place(place?.ref ?? null)?.holder;
    const seat = this.setting.world.faction(goal?.faction.ref ?? null)?.seat;
    const home = goal?.opponent && (holder?.key === goal.faction.key || seat?.key === place?.key);
    return given || home ? undefined : this.nouns.name(place);
  }

  feud(feud: KnownFeud | null | undefined): Maybe {
    if (!feud) return undefined;
    const { nouns } = this;
    const { dates, today, world } = this.setting;
    const { stake, sides } = feud;
    const { ahead, ending } = world.feuds().find(({ key }) => key === feud.key) ?? feud;
    const holder = stake?.type === 'place' ? world.place(stake.noun.ref)?.holder : null;
    return {
      fields: {
        defender: () => nouns.name(sides.find(({ key }) => key === holder?.key)),
        open: flag(!ending),
        since: dates.since(feud.since, today),
        ahead: () => nouns.name(ahead),
        behind: () => nouns.name(ahead && sides.find(({ key }) => key !== ahead.key)),
        place: () => nouns.name(stake?.type === 'place' ? stake.noun : null),
        captive: () => nouns.name(stake?.type === 'captive' ? stake.noun : null),
        goal: () => this.goal(stake?.type === 'goal' ? stake.goal : null),
        stake: () => thing(stake?.type === 'words' ? stake.item : null),
      },
    };
  }

  /** For the lines under `story.costs` and `story.threats`. */
  cost(cost: KnownCost): Facts {
    const name = (noun: Noun | null): Maybe => this.nouns.name(noun);
    if ('person' in cost)
      return { person: name(cost.person), former: name(cost.of), faction: name(cost.by) };
    if (cost.type === 'asset') return { faction: name(cost.faction), asset: thing(cost.asset) };
    if (cost.type === 'setback') return { goal: this.goal(cost.goal) };
    if (cost.type === 'place') {
      const holds = this.setting.world.faction(cost.from?.ref ?? null)?.holds ?? [];
      const left = holds.filter(({ key }) => key !== cost.place.key);
      const claim = cost.from && ({ type: 'holds', faction: cost.from, places: holds } as const);
      const remaining =
        claim && left.length === 1 && !mentions(cost.from?.name, left[0] ?? null)
          ? claiming(name(left[0] ?? null), claim)
          : undefined;
      return {
        lands: name(cost.place),
        former: name(cost.from),
        faction: name(cost.to),
        remaining,
      };
    }
    return { faction: name(cost.faction), other: name('to' in cost ? cost.to : null) };
  }

  /** "the Crown will lose Kingsford" */
  threat(cost: KnownCost | undefined): Passage | null {
    return cost ? this.phrase('story.threats', cost.type, this.cost(cost)) : null;
  }

  plan(plan: KnownPlan): Facts {
    const { nouns } = this;
    const { subject, goal, due } = plan;
    return {
      chief: () => nouns.head(plan.actor),
      rival: () => nouns.head(plan.target),
      ...(goal && this.goals.cast(goal)),
      actor: () => nouns.name(this.goals.doer(plan.actor, goal)),
      target: () => nouns.name(plan.target),
      others: () => nouns.names(plan.allies),
      place: () => nouns.name(plan.place),
      site: () => this.site(plan.place, goal),
      person: () => nouns.name(plan.person),
      aim: thing(subject?.name === goal?.name?.name || subject?.list === 'assets' ? null : subject),
      kind: { is: plan.kind },
      topic: plan.topic ? { is: plan.topic } : undefined,
      due: due === null ? undefined : this.setting.dates.date(due, this.setting.today),
    };
  }

  private phrase(branch: string, part: string, facts: Facts): Passage | null {
    const assignment = { branches: [branch], facts, seed: '', round: 0 };
    return new Writer(this.setting.phrases, assignment).write(part);
  }
}
