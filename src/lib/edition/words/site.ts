/** The site: texts that `words` in the settings can replace. */
export const SITE_WORDS = ['GM only'] as const;
