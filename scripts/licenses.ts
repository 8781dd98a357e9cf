import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Puts beside a bundle the license of each package that has a file in it. */
export function writeLicenses(bundled: readonly string[], out: string): void {
  const packages = bundled.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(packages)].sort().map((folder) => {
    const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? entry.name : [],
    );
    // A package without a licence file has the text in its README.
    const name =
      names.find((each) => /^licen[sc]e/i.test(each)) ??
      names.find((each) => /^readme/i.test(each));
    const text = readFileSync(join(folder, name ?? 'package.json'), 'utf8');
    return `${folder.replace(/.*node_modules\//, '')}\n\n${text}`;
  });
  writeFileSync(join(out, 'licenses.txt'), notices.join('\n\n'));
}
