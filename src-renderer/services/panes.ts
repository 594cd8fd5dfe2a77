import { MediaQuery } from 'svelte/reactivity'
import { settings } from './settings.svelte'
import { workspace } from './workspace.svelte'

/** Below this, two panes leave the board less than the window's least height allows it. */
const narrow = new MediaQuery('width < 1060px')

/** Learn's left pane is its list of lessons, which it cannot do without. */
const leftSetting = (): 'showCollection' | 'showCollectionWhenNarrow' =>
  narrow.current && workspace.view !== 'learn' ? 'showCollectionWhenNarrow' : 'showCollection'

export const panes: { showsLeft: boolean } = {
  get showsLeft() {
    return settings[leftSetting()]
  },
  set showsLeft(isShown) {
    settings[leftSetting()] = isShown
  },
}
