import { MediaQuery } from 'svelte/reactivity'
import { settings } from './settings.svelte'

/** Below this, two panes leave the board less than the window's least height allows it. */
const narrow = new MediaQuery('width < 1060px')

const leftSetting = (): 'showCollection' | 'showCollectionWhenNarrow' =>
  narrow.current ? 'showCollectionWhenNarrow' : 'showCollection'

export const panes: { showsLeft: boolean; readonly isNarrow: boolean } = {
  get isNarrow() {
    return narrow.current
  },
  get showsLeft() {
    return settings[leftSetting()]
  },
  set showsLeft(isShown) {
    settings[leftSetting()] = isShown
  },
}
