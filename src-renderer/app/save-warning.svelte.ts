import { notices } from './notices.svelte'

/** Why saves are failing, for as long as they are. */
class SaveWarning {
  text: string | undefined = $state()

  /** A notice that has been dismissed comes back only when there is news. */
  readonly update = (text: string | undefined): void => {
    if (text === this.text) return
    const old = notices.all.find((notice) => notice.text === this.text)
    if (old) notices.dismiss(old)
    this.text = text
    if (text) this.show()
    else notices.tell('Saving works again, and has caught up.')
  }

  show(): void {
    notices.problem(this.text)
  }
}

export const saveWarning: SaveWarning = new SaveWarning()
