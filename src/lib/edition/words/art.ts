/** The charts and the map: texts that `words` in the settings can replace. */
export const ART_WORDS = [
  'GM only',
  'Emblem of {name}',
  'Map of {title}',
  'Start',
  'Now',
  'Unclaimed',
  '{place}, held by {holder}',
  'Friends and Foes',
  'Friends',
  'Foes',
  'One-sided',
  '{name} is friendly to {other}',
  '{name} is hostile to {other}',
  'Average',
  'Expected strength of each faction, where 1 is average',
  'No. {number}',
] as const;
