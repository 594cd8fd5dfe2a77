import * as v from 'valibot'
import { IdSchema } from '../../src-shared/contract/schemas'
import { wholeNumber } from '../../src-shared/model/schemas'
import { digestOf } from './digest'

/** Where a collection comes from. It is saved, so a change of shape needs a migration. */
export type Origin =
  /** Files and folders. */
  | { readonly paths: readonly string[] }
  /** One that comes with the app, by name. */
  | { readonly bundled: string }
  /** One of the user's own, by id. */
  | { readonly own: string }
  /** A pasted or generated list, by id, with the time when it was made. */
  | { readonly list: string; readonly name: string; readonly time: number }

export const OriginSchema: v.GenericSchema<Origin> = v.union([
  v.object({ paths: v.pipe(v.array(v.string()), v.nonEmpty()) }),
  v.object({ bundled: v.string() }),
  v.object({ own: IdSchema }),
  v.object({ list: IdSchema, name: v.string(), time: wholeNumber(8e15) }),
])

/** The page is told keys, so that it never names a path. */
export const originKey = (origin: Origin): string =>
  'own' in origin ? origin.own : digestOf(origin)
