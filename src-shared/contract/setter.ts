import type { Schemas } from './schemas'

export type SetterJobs = Record<never, never>

export const setterJobs: Schemas<SetterJobs> = {}
