// What a vault's own tools have been told to leave unpublished.
import { basename, dirname, posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { refuse } from '../../campaign/problems.ts';
import { DiskFiles, type Files } from '../../files/index.ts';
import { readSource } from '../source.ts';

/** The settings file that keeps a path back, and the outermost folder or file that it names. */
export interface Withheld {
  readonly by: string;
  readonly on: string;
}

interface Rule {
  readonly by: string;
  readonly hides: (path: string) => boolean;
}

const AGAIN = 'Mend it, or move it out of the vault, and import again.';
const QUARTZ_FOLDER = 'content';

const textsIn = (value: unknown): string[] =>
  [value]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? one.split('\n') : []))
    .map((line) => line.trim())
    .filter(Boolean);

function read(files: Files, file: string): string {
  return files.has(file) ? readSource(file, AGAIN, files) : '';
}

/** JSON is YAML too. */
function dataIn(files: Files, file: string): Record<string, unknown> {
  const text = read(files, file);
  try {
    return Object(parse(text, { logLevel: 'error', uniqueKeys: false }));
  } catch {
    return refuse(file, `This file says what the vault publishes, and cannot be read. ${AGAIN}`);
  }
}

function globs(patterns: readonly string[]): Rule['hides'] {
  const tidy = patterns
    .map((one) => one.replace(/^\.?\/|\/$/g, ''))
    .filter((one) => one && !/^!(?!\()/.test(one));
  return picomatch(tidy, { dot: true, nocase: true });
}

/** As in `.gitignore`: a bare name fits at any depth, and the last line that fits decides. */
function ignoreLines(text: unknown): Rule['hides'] {
  const lines = textsIn(text)
    .filter((line) => !line.startsWith('#'))
    .map((line) => {
      const pattern = line.replace(/^!/, '');
      return {
        hides: pattern === line,
        fits: globs([/\/./.test(pattern) ? pattern : `**/${pattern}`]),
      };
    });
  return (path) => lines.findLast(({ fits }) => fits(path))?.hides ?? false;
}

/** The settings are code, which is searched and never run. */
function quartzCode(file: string, text: string): { ignored: string[]; explicit: boolean } {
  const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`$]*`/g;
  const code = text.replace(new RegExp(`(${STRING.source})|//.*|/\\*[^]*?\\*/`, 'g'), '$1');
  const list = new RegExp(`ignorePatterns["']?\\s*:\\s*\\[((?:\\s|,|${STRING.source})*)\\]`).exec(
    code,
  );
  if (!list && code.includes('ignorePatterns'))
    refuse(
      file,
      'Its "ignorePatterns" is not a plain list, so Hearsay cannot tell what is private. Write the list out there, and import again.',
    );
  const ignored = (list?.[1]?.match(STRING) ?? []).map((one) => one.slice(1, -1));
  return { ignored, explicit: /\bExplicitPublish\s*\(/.test(code) };
}

function quartzIn(files: Files): { by: string; ignored: string[]; explicit: boolean } | null {
  const [yaml, code] = ['quartz.config.yaml', 'quartz.config.ts'];
  if (!files.has(yaml))
    return files.has(code) ? { by: code, ...quartzCode(code, read(files, code)) } : null;
  const { configuration, plugins } = dataIn(files, yaml);
  const explicit = [plugins ?? []]
    .flat()
    .some((one) => /explicit-?publish/i.test(JSON.stringify(one)) && Object(one).enabled !== false);
  return { by: yaml, ignored: textsIn(Object(configuration).ignorePatterns), explicit };
}

const under =
  (folder: string, hides: Rule['hides']): Rule['hides'] =>
  (path) =>
    path.startsWith(`${folder}/`) && hides(path.slice(folder.length + 1));

const isWithin = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => `${path}/`.startsWith(`${folder.replace(/^\/|\/$/g, '')}/`));

/** The settings of Quartz, Obsidian Publish, obsidian-export, MkDocs and Jekyll. */
export class Publishing {
  /** The file that lets only notes with `publish: true` out, if one does. */
  readonly explicitBy: string | undefined;
  private readonly rules: Rule[] = [];
  private readonly included: readonly string[];
  private readonly templates: readonly string[];

  constructor(files: Files) {
    const add = (by: string, hides: Rule['hides']): number => this.rules.push({ by, hides });
    // The notes of a Quartz site are often a vault of their own, one folder below its settings.
    const root = resolve(files.root);
    const own = quartzIn(files);
    const site = !own && basename(root) === QUARTZ_FOLDER ? new DiskFiles(dirname(root)) : files;
    const quartz = site === files ? own : quartzIn(site);
    if (quartz) {
      const [ignored, untracked] = [globs(quartz.ignored), ignoreLines(read(site, '.gitignore'))];
      if (own && files.has(QUARTZ_FOLDER)) {
        add(quartz.by, (path) => !isWithin([QUARTZ_FOLDER], path));
        add(quartz.by, under(QUARTZ_FOLDER, ignored));
      } else add(quartz.by, ignored);
      add('.gitignore', (path) => {
        const whole = site === files ? path : posix.join(QUARTZ_FOLDER, path);
        return whole !== QUARTZ_FOLDER && untracked(whole);
      });
      if (site !== files) add('.gitignore', ignoreLines(read(files, '.gitignore')));
    }
    this.explicitBy = quartz?.explicit ? quartz.by : undefined;

    const publish = dataIn(files, '.obsidian/publish.json');
    this.included = textsIn(publish['included']);
    const excluded = textsIn(publish['excluded']);
    add('Obsidian Publish', (path) => isWithin(excluded, path));
    add('.export-ignore', ignoreLines(read(files, '.export-ignore')));
    add('_config.yml', globs(textsIn(dataIn(files, '_config.yml')['exclude'])));
    const { docs_dir = 'docs', exclude_docs, draft_docs } = dataIn(files, 'mkdocs.yml');
    add('mkdocs.yml', under(String(docs_dir), ignoreLines([exclude_docs, draft_docs])));
    this.templates = textsIn(dataIn(files, '.obsidian/templates.json')['folder']);
  }

  withheld(path: string): Withheld | undefined {
    const steps = path.split('/');
    for (let length = 1; length <= steps.length; length++) {
      const on = steps.slice(0, length).join('/');
      const rule = this.rules.find(({ hides }) => hides(on));
      if (rule) return { by: rule.by, on };
    }
    return undefined;
  }

  /** Whether it lies in a folder that is named as published. */
  publishes(path: string): boolean {
    return isWithin(this.included, path);
  }

  isTemplate(path: string): boolean {
    return isWithin(this.templates, path);
  }
}
