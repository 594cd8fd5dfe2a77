import CircleAlert from '@lucide/svelte/icons/circle-exclamation-point'
import CircleCheck from '@lucide/svelte/icons/circle-check'
import CircleX from '@lucide/svelte/icons/circle-x'
import type { Component } from 'svelte'

export interface VerdictHeading {
  readonly text: string
  readonly icon: Component<{ size?: number }>
  /** The name of its colour's token. */
  readonly tone: string
}

/** By the count of solutions. */
export const VERDICTS: readonly VerdictHeading[] = [
  { text: 'No solution', icon: CircleX, tone: 'danger' },
  { text: 'One solution', icon: CircleCheck, tone: 'success' },
  { text: 'Several solutions', icon: CircleAlert, tone: 'warning' },
]

export const INVALID: VerdictHeading = { text: 'Not valid', icon: CircleX, tone: 'danger' }
