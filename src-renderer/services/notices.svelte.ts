import { messageOf } from '../../src-shared/text'
import { workspace } from './workspace.svelte'

export interface Notice {
  readonly text: string
  readonly isProblem: boolean
}

const SHOWN_MS = 4000
/** A long message stays for as long as it takes to read. */
const MS_A_CHARACTER = 60

/** Messages along the foot of the window. A problem stays until it is dismissed, or another puzzle opens. */
class Notices {
  all: readonly Notice[] = $state.raw([])
  /** Those that were up when the user last did something. The others tell of what that did. */
  private seen: readonly Notice[] = []

  constructor() {
    workspace.onOpen(() => (this.all = this.all.filter((each) => !this.seen.includes(each))))
  }

  readonly markSeen = (): void => {
    this.seen = this.all
  }

  tell(text: string): void {
    const notice = this.add({ text, isProblem: false })
    setTimeout(() => this.dismiss(notice), Math.max(SHOWN_MS, text.length * MS_A_CHARACTER))
  }

  readonly problem = (error: unknown): void => {
    this.add({ text: messageOf(error), isProblem: true })
  }

  dismiss(notice: Notice): void {
    this.all = this.all.filter((each) => each !== notice)
  }

  /** For when what was told may no longer be so. Problems stay. */
  dismissTold(): void {
    this.all = this.all.filter(({ isProblem }) => isProblem)
  }

  private add(notice: Notice): Notice {
    this.all = [...this.all.filter(({ text }) => text !== notice.text).slice(-3), notice]
    return notice
  }
}

export const notices: Notices = new Notices()

/** Why saves are failing, for as long as they are. */
class SaveWarning {
  text: string | undefined = $state()

  /** A notice that has been dismissed comes back only when its text changes. */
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
