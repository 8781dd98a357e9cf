import type { MiddlewareHandler } from 'astro';
import { readCollections } from './content/read.ts';
import { cacheByOwner } from './lib/art/cache.ts';
import { say, urlTo, type Edition } from './lib/edition/index.ts';

const editions = cacheByOwner<Promise<Edition>>();

/** Completes `Astro.locals`. Pages get their entries and news from the collections alone. */
export const onRequest: MiddlewareHandler = async ({ locals }, next) => {
  try {
    const { site } = locals;
    const edition = await editions(site, 'read', () => readCollections(site.edition));
    locals.site = { ...site, edition };
    locals.edition = edition;
    locals.word = (text, slots) => say(edition, text, slots);
    locals.href = (path, anchor) => urlTo(edition, path, anchor);
    return await next();
  } catch (failure) {
    // Astro would print it and carry on. `drawPage` throws it.
    locals.failure = failure;
    return new Response('', { status: 500 });
  }
};
