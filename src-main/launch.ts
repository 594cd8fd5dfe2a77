import { existsSync, readlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { isRunning } from './disk/processes'

/** Files that are opened together arrive one by one: as events on macOS, and elsewhere as launches. */
const GATHER_MS = 300

/** A Linux desktop may name a file by its URL. One that is malformed then fails as a path. */
function pathOf(word: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return resolve(word)
  }
}

/** The files named on the command line. */
function namedFiles(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // Unpackaged, the first word is the app's own folder.
  return words.slice(process.defaultApp ? 1 : 0).map(pathOf)
}

/**
 * Electron refuses the lock alike when another instance has it and when it cannot be made, as in a
 * read-only folder or on a full disk. Chromium's own files tell which.
 */
function isLockHeld(folder: string): boolean {
  // Windows deletes this one when its owner ends.
  if (process.platform === 'win32') return existsSync(join(folder, 'lockfile'))
  try {
    // These two are links, to `HOST-PID` and to a socket, and can outlive their owner.
    const owner = Number(readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1))
    return owner !== process.pid && isRunning(owner) && existsSync(join(folder, 'SingletonSocket'))
  } catch {
    return false
  }
}

/**
 * Hands every file that the system asks the app to open to `open`: those on its command line, those
 * of a second launch, and those that macOS sends. The first call comes as soon as the app is ready.
 * False if another instance has taken them.
 */
export function claimLaunches(open: (paths: readonly string[]) => void): boolean {
  const gathered = new Set(namedFiles())
  // The second instance's own arguments can arrive reordered, so its files travel beside them.
  const hasLock = app.requestSingleInstanceLock({ files: [...gathered] })
  if (!hasLock && isLockHeld(app.getPath('userData'))) return false

  let quiet: NodeJS.Timeout | undefined
  const gather = (paths: readonly string[]): void => {
    for (const path of paths) gathered.add(path)
    if (app.isReady()) whenQuiet(() => open([...gathered]))
  }
  const whenQuiet = (handOver: () => void): void => {
    clearTimeout(quiet)
    quiet = setTimeout(() => {
      handOver()
      gathered.clear()
    }, GATHER_MS)
  }
  app.on('second-instance', (_, __, ___, data) => gather((data as { files: string[] }).files))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    gather([path])
  })
  void app.whenReady().then(() => {
    open([...gathered])
    // The window does not wait, but files that follow at once join those that it opened with.
    whenQuiet(() => {})
  })
  return true
}
