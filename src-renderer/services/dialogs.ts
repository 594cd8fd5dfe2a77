import { SvelteSet } from 'svelte/reactivity'

export const mountedDialogs: Set<HTMLDialogElement> = new SvelteSet()

/** While one is open, nothing may act on what is behind it. */
export const hasDialog = (): boolean => [...mountedDialogs].some(({ open }) => open)

/** The calls that have one of the system's dialogs open. */
export const systemDialogs: Set<Promise<unknown>> = new SvelteSet()

export function asSystemDialog<T>(asking: Promise<T>): Promise<T> {
  systemDialogs.add(asking)
  return asking.finally(() => systemDialogs.delete(asking))
}
