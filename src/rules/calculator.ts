/** A form on a faction's page, in which players work out the odds of a roll. */
export interface CalculatorForm {
  /** Its key in `CALCULATORS`. */
  readonly calculator: string;
  /** Each label is an interface word, which a campaign can replace. */
  readonly fields: readonly {
    readonly name: string;
    readonly label: string;
    readonly value: string;
    /** Without them, it takes a whole number from `min` to `max`. `note` follows the label as it stands. */
    readonly options?: readonly { value: string; label: string; note?: string }[];
    readonly min?: number;
    readonly max?: number;
  }[];
  /** Values that players cannot change. */
  readonly fixed: Values;
  /** The last button is the chief one. */
  readonly rolls: readonly { readonly name: string; readonly label: string }[];
  /** The interface words that its results use, by key. */
  readonly texts: Readonly<Record<string, string>>;
}

/** A form's values, by the names of its fields. */
export type Values = Readonly<Record<string, string>>;

/** What a form does. It runs in the players' browsers. */
export interface Calculator {
  /** `text` is a key of `texts`, and `slots` fill it. `closed` names rolls that cannot be made. */
  odds(values: Values): { chance: number; text: string; slots: Values; closed?: string[] };
  /**
   * `text` and `outcome` are keys of `texts`. The first is filled with `slots`, the `dice` and the
   * `outcome`. `values` are set in the form.
   */
  roll(
    name: string,
    values: Values,
    throwDice: (count: number, sides: number) => number[],
  ): { faces: number[]; text: string; slots: Values; outcome: string; values?: Values };
}

/** Two decimals are exact for four d10s. */
export const percent = (chance: number): string => `${Number((chance * 100).toFixed(2))}%`;
