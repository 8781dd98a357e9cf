export { DiskFiles, filesAt, isWithin, realPath, type FilesOrPath } from './disk.ts';
export { Files, type Changes, type Content, type FileInfo } from './files.ts';
export { MemoryFiles } from './memory.ts';
