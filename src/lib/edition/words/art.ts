/** The charts and the map: texts that `words` in the settings can replace. */
export const ART_WORDS = ['GM only'] as const;
