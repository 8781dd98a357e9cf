export { decode } from './decode.ts';
export {
  codeOf,
  DiskFiles,
  filesAt,
  isRunning,
  isWithin,
  realPath,
  type FilesOrPath,
} from './disk.ts';
export { exclusively } from './exclusive.ts';
export { Files, type Changes, type Content, type FileInfo } from './files.ts';
export { MemoryFiles } from './memory.ts';
export { ScratchFiles } from './scratch.ts';
export { troubleOf } from './troubles.ts';
export { CacheFiles, userCache } from './user-cache.ts';
