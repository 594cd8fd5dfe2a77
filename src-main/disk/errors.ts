import { messageOf } from '../../src-shared/text'

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

const WRITE_FAULTS: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is used up',
  EFBIG: 'the system allows no file so large',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using the file',
  ENOENT: 'the folder does not exist',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
}

/** Why a write failed, worded to follow a colon. The system's own words would name a temporary file. */
export const writeFaultOf = (error: unknown): string =>
  WRITE_FAULTS[codeOf(error)] ?? messageOf(error).replace(/\.$/, '')

/** For `catch`: a file that is not there gives undefined, and any other error is thrown on. */
export function ifMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error
}
