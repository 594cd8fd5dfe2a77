import type { Gloss } from '../../src-shared/explain/glossary/piece'

export const TIP_ID = 'gloss-tip'

/** Long enough that a pointer on its way across the text opens nothing. */
const HOVER_MS = 350

interface Shown {
  readonly gloss: Gloss
  /** The term or sign that it explains. */
  readonly anchor: HTMLElement
  /** Opened by a click or the keyboard, so it stays when the pointer goes. */
  readonly isPinned: boolean
}

/** The one explanation that is open, anywhere in the window. */
class GlossTip {
  shown: Shown | undefined = $state.raw()
  private hovered: HTMLElement | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  hover(anchor: HTMLElement, gloss: Gloss): void {
    if (anchor === this.hovered) return
    this.hovered = anchor
    clearTimeout(this.timer)
    if (this.shown?.isPinned) return
    this.timer = setTimeout(() => (this.shown = { anchor, gloss, isPinned: false }), HOVER_MS)
  }

  leave(): void {
    this.hovered = undefined
    if (!this.shown?.isPinned) this.close()
  }

  pin(anchor: HTMLElement, gloss: Gloss): void {
    clearTimeout(this.timer)
    this.shown = { anchor, gloss, isPinned: true }
  }

  /** A second click on the same term closes it. */
  toggle(anchor: HTMLElement, gloss: Gloss): void {
    if (this.shown?.isPinned && this.shown.anchor === anchor) this.close()
    else this.pin(anchor, gloss)
  }

  close(): void {
    clearTimeout(this.timer)
    this.shown = undefined
  }
}

export const glossTip: GlossTip = new GlossTip()
