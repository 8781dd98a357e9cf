import type { MiddlewareHandler } from 'astro';
import { say, urlTo } from './lib/edition/index.ts';

/** Completes `Astro.locals`. */
export const onRequest: MiddlewareHandler = async ({ locals }, next) => {
  try {
    const { edition } = locals.site;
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
