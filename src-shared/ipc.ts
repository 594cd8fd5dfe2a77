// The one contract between the window and the main process. The preload, the handlers and the
// renderer's client all take their types from here, and the gate takes its checks from here.
import { courseCalls, courseJobs, type CourseCalls, type CourseJobs } from './contract/course'
import { engineCalls, engineJobs, type EngineCalls, type EngineJobs } from './contract/engine'
import { gamesCalls, type GamesCalls } from './contract/games'
import { killerJobs, type KillerJobs } from './contract/killer'
import { learnJobs, type LearnJobs } from './contract/learn'
import { libraryCalls, type LibraryCalls, type LibraryEvents } from './contract/library'
import { makeCalls, makeJobs, type MakeCalls, type MakeJobs } from './contract/make'
import { pictureCalls, type PictureCalls, type PictureEvents } from './contract/pictures'
import { savedCalls, type SavedCalls, type SavedEvents } from './contract/saved'
import type { Schemas } from './contract/schemas'
import { setterJobs, type SetterJobs } from './contract/setter'
import { menuCalls, shellCalls } from './contract/shell'
import type { MenuCalls, ShellCalls, ShellEvents } from './contract/shell'
import { toolJobs, type ToolJobs } from './contract/tools'

export type { RequestOf } from './contract/schemas'

/** Answered on the main thread, so each must take less than a frame or wait on something else. */
export type Calls = ShellCalls &
  MenuCalls &
  EngineCalls &
  LibraryCalls &
  PictureCalls &
  SavedCalls &
  MakeCalls &
  CourseCalls &
  GamesCalls

export const CALLS: Schemas<Calls> = {
  ...shellCalls,
  ...menuCalls,
  ...engineCalls,
  ...libraryCalls,
  ...pictureCalls,
  ...savedCalls,
  ...makeCalls,
  ...courseCalls,
  ...gamesCalls,
}

/** Run on worker threads, and can be cancelled. A generator's items stream to the window. */
export type Jobs = EngineJobs &
  LearnJobs &
  MakeJobs &
  ToolJobs &
  CourseJobs &
  KillerJobs &
  SetterJobs

export const JOBS: Schemas<Jobs> = {
  ...engineJobs,
  ...learnJobs,
  ...makeJobs,
  ...toolJobs,
  ...courseJobs,
  ...killerJobs,
  ...setterJobs,
}

/** Sent by the main process. */
export type Events = ShellEvents & LibraryEvents & PictureEvents & SavedEvents

export type ResultOf<Method> = Method extends (...args: never[]) => infer Result
  ? Result extends Generator<unknown, infer Last>
    ? Last
    : Result
  : never

export type ItemOf<Method> = Method extends (...args: never[]) => Generator<infer Item, unknown>
  ? Item
  : never

/** An error thrown across IPC loses its shape, so failures travel as values. */
export type Reply<T> = { readonly value: T } | { readonly error: string }

export type Channel = 'call' | 'event' | 'drop'

/** What the preload gives the page, as `window.ergo`. */
export interface Bridge {
  call(name: keyof Calls, request: unknown): Promise<Reply<unknown>>
  listen(listener: (name: keyof Events, payload: unknown) => void): void
  /**
   * Takes dropped or pasted `File`s, and answers how many of them are on disk. The page never names
   * a path, so it reaches only what the user chose.
   */
  drop(files: readonly object[]): Promise<Reply<unknown>>
}
