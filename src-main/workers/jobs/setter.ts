import type { SetterJobs } from '../../../src-shared/contract/setter'

export const SETTER_HANDLERS: SetterJobs = {}
