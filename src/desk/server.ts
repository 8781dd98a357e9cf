import type * as z from 'zod';
import type { Message } from '../lib/desk/call.ts';
import type { Calls } from '../lib/desk/calls/index.ts';
import type { PlacedProblem } from '../lib/desk/forms/place.ts';

export type Problem = PlacedProblem;
export type Input<Name extends keyof Calls> = z.input<Calls[Name]['input']>;
export type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]['run']>>;

/** Either the call's result or, if it was refused or failed, why. */
export type Answer<Value> =
  | { readonly result: Value; readonly problems?: undefined }
  | { readonly result?: undefined; readonly problems: readonly Problem[] };

const script = document.querySelector<HTMLScriptElement>('script[src^="/@desk/code/desk.js"]');

/** Which campaign this page belongs to, and the version of it that the server drew. */
export const drawn = Object.fromEntries(new URL(script?.src ?? location.href).searchParams);

export const UNREACHABLE =
  'The desk cannot be reached. Start it again with “hearsay desk”; what you have typed stays here.';

export const failure = (message: string): { problems: Problem[] } => ({
  problems: [{ file: '', severity: 'error', message }],
});

const post = (path: string, body: BodyInit): Promise<Response> =>
  fetch(`/@desk/${path}`, {
    method: 'POST',
    body,
    headers: { 'Hearsay-Desk': drawn['key'] ?? '' },
  });

/** Never throws. */
export async function call<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  onProgress?: (words: string) => void,
): Promise<Answer<Result<Name>>> {
  try {
    const response = await post(`call/${name}`, JSON.stringify(input));
    if (!response.ok || !response.body) return failure(await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, answer]: [string, unknown] = ['', undefined];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (rest + read.value).split('\n');
      rest = lines.pop() ?? '';
      for (const message of lines.map((line): Message => JSON.parse(line))) {
        if ('progress' in message) onProgress?.(message.progress);
        else answer = message;
      }
    }
    return (answer as Answer<Result<Name>> | undefined) ?? failure(UNREACHABLE);
  } catch {
    return failure(UNREACHABLE);
  }
}

/** Hands over files that the GM has picked. Returns the name of the one file, or of their folder. */
export async function pick(
  files: readonly File[],
  onProgress?: (words: string) => void,
): Promise<Answer<string>> {
  const batch = crypto.randomUUID();
  const pathOf = (file: File | undefined): string => file?.webkitRelativePath || (file?.name ?? '');
  try {
    for (const [index, file] of files.entries()) {
      onProgress?.(`Reading file ${index + 1} of ${files.length}`);
      const response = await post(
        `pick?${new URLSearchParams({ name: `${batch}/${pathOf(file)}` })}`,
        file,
      );
      if (!response.ok) return failure(`${pathOf(file)}: ${await response.text()}`);
    }
  } catch {
    return failure(UNREACHABLE);
  }
  return { result: `${batch}/${pathOf(files[0]).split('/')[0]}` };
}
