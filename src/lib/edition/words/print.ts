/** The handouts: texts that `words` in the settings can replace. */
export const PRINT_WORDS = ['GM only'] as const;
