import { SvelteSet } from 'svelte/reactivity'

export const mountedDialogs: Set<HTMLDialogElement> = new SvelteSet()

/** While one is open, nothing may act on what is behind it. */
export const hasDialog = (): boolean => [...mountedDialogs].some(({ open }) => open)
