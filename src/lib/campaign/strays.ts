import { ENTRY_KINDS } from '../../rules/ids.ts';
import { isAsset } from './assets.ts';
import { copyFault, copyFinder } from './copies.ts';
import { isYaml, stemOf, type CampaignFolder } from './folder.ts';
import { isMarkdown } from './front-matter.ts';
import { doubt, reportInto, type Problem, type Report } from './problems.ts';
import { nearest } from './suggest.ts';

const FOLDERS: readonly string[] = [...ENTRY_KINDS, 'turns', 'phrases'];
const READ_AT_TOP = /^((campaign|allowed)\.ya?ml|custom\.css)$/i;
/** Hearsay's other folders, what programs keep beside a campaign, and what the GM has set aside. */
const LEFT_ALONE = /^(assets|chronicle|(dist|handouts)(-gm)?|pnpm-.*|_.*)$/i;
/** An ending that an editor or a download adds after ours, and that Windows and macOS hide. */
const SECOND_ENDING = /(?<=\.(ya?ml|mdx?|css))\.(txt|rtf|docx?)$/i;
/** An entry saved in a form that is not read. It may be secret, and then its name would go unguarded. */
const UNREAD_WORDS = /\/[^./]+$|\.(te?xt|markdown|json|toml|rtf|docx?|odt|pages|html?)$/i;
const SET_ASIDE = 'If it is not for Hearsay, start its name with "_".';

const isText = (file: string): boolean => isYaml(file) || isMarkdown(file);

function endingFault(file: string): string {
  const name = file.replace(SECOND_ENDING, '').split('/').at(-1);
  return `This file is not read, because its name has a second ending, which your computer may hide. Save it as plain text, named ${name}.`;
}

function holdsText({ files }: CampaignFolder, name: string): boolean {
  try {
    return files.list(name).some(isText);
  } catch {
    // A folder that may not be opened, such as `lost+found`, is not the campaign's.
    return false;
  }
}

function checkTop(folder: CampaignFolder, report: Report): void {
  const copyOf = copyFinder(folder.names.filter((name) => READ_AT_TOP.test(name)));
  for (const file of folder.names) {
    const found = folder.look(file);
    const isFolder = typeof found === 'object' && found.kind === 'folder';
    const isRead = isFolder ? FOLDERS.includes(file.toLowerCase()) : READ_AT_TOP.test(file);
    if (isRead || LEFT_ALONE.test(file) || folder.files.has(`${file}/.hearsay-output.json`))
      continue;
    const copy = (isYaml(file) || /\.css$/i.test(file)) && copyOf(file);
    const meant = nearest(stemOf(file), FOLDERS);
    if (SECOND_ENDING.test(file)) report({ file }, endingFault(file));
    else if (copy && copy.mark !== 'none') report({ file }, copyFault(copy.original));
    else if (meant && isFolder)
      report({ file }, `This folder is not read. Did you mean "${meant}"?`, 'warning');
    else if (meant && isText(file))
      report({ file }, `This file is not read here. Move it into ${meant}/.`, 'warning');
    else if (isFolder ? holdsText(folder, file) : isYaml(file)) {
      const advice = `Entries go in ${ENTRY_KINDS.join('/, ')}/, and turn files in turns/.`;
      report({ file }, `This is not read. ${advice} ${SET_ASIDE}`, 'notice');
    }
  }
}

function checkInside(folder: CampaignFolder, top: string, problems: Problem[]): void {
  const report = reportInto(problems);
  const holdsEntries = top !== 'turns' && top !== 'phrases';
  const isRead = holdsEntries ? isText : isYaml;
  const files = folder.filesUnder(top);
  const copyOf = copyFinder(files.filter(isRead));
  for (const file of files) {
    const copy = isRead(file) && copyOf(file);
    // Two files for one turn are wrong whatever they hold.
    if (copy && (copy.mark === 'plain' || (copy.mark === 'vague' && isTurnFile(copy.original)))) {
      report({ file }, copyFault(copy.original));
      folder.passOver(file);
    } else if (SECOND_ENDING.test(file)) report({ file }, endingFault(file));
    else if (!isRead(file) && !isAsset('image', file) && !file.includes('/_')) {
      const endings = holdsEntries ? '.yaml, .md and .mdx' : '.yaml';
      const message = `This file is not read: in ${top}/, only ${endings} files are. ${SET_ASIDE}`;
      if (holdsEntries && UNREAD_WORDS.test(file))
        problems.push(
          doubt({ file }, `${message} Any secret name in it is not guarded.`, {
            allow: 'unread',
            in: file,
          }),
        );
      else report({ file }, message, 'warning');
    }
  }
}

const isTurnFile = (file: string): boolean => /^turns\/.*\d/i.test(file);

/** Names each file that would be passed over, or read although it is only a copy of another. */
export function checkStrays(folder: CampaignFolder, problems: Problem[]): void {
  checkTop(folder, reportInto(problems));
  for (const top of FOLDERS) checkInside(folder, top, problems);
}
