import type { GridPlace, PictureOffer } from '../../src-shared/contract/pictures'
import type { Corners, Raster } from '../../src-shared/model/picture'
import { messageOf } from '../../src-shared/text'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { symbolsFor } from '../services/settings.svelte'
import { defaultCorners, withCorner } from './corners'
import { Corrections } from './corrections.svelte'

/** A picture's grid, with what has been read and corrected in it. */
export interface ReviewedGrid {
  readonly straightened: Raster
  readonly corrections: Corrections
}

/** The whole picture, with the corners and the size as the user is setting them. */
export interface Adjustment {
  readonly picture: Raster
  readonly corners: Corners
  readonly size?: number
}

/** One picture on its way to the board. */
export class PictureReview {
  grid: ReviewedGrid | undefined = $state.raw()
  /** Present while the corners are shown in place of the grid. */
  adjustment: Adjustment | undefined = $state.raw()
  isReading = $state(false)
  /** Why the last reading gave no grid. */
  fault: string | undefined = $state()
  private picture: Raster | undefined
  private turn = 0
  private firstCorners: Corners | undefined

  constructor(readonly offer: PictureOffer) {}

  /** A reading that finds nothing leaves the last grid and its corrections as they were. */
  async read(place?: GridPlace): Promise<void> {
    const turn = ++this.turn
    this.isReading = true
    this.fault = undefined
    try {
      const { picture, grid } = await call('readPicture', { id: this.offer.id, place })
      if (turn !== this.turn) return
      this.picture = picture
      if (grid) {
        const { reading, straightened } = grid
        const corrections = new Corrections(reading, symbolsFor(reading.puzzle))
        this.grid = { straightened, corrections }
        this.adjustment = undefined
      } else if (place) {
        this.fault = 'No grid was found there. Check the corners, or choose the grid’s size.'
      } else this.adjust()
    } catch (error) {
      if (turn === this.turn) this.fault = messageOf(error)
    }
    if (turn === this.turn) this.isReading = false
  }

  stopReading(): void {
    if (!this.isReading) return
    this.turn++
    this.isReading = false
    call('stopReadingPicture').catch(notices.problem)
  }

  adjust(): void {
    const { picture, grid } = this
    if (!picture) return
    const found = grid?.corrections.reading.corners ?? defaultCorners(picture)
    // A grid that is cut off has corners outside the picture, where no handle could be reached.
    const corners = found.reduce((all, spot, i) => withCorner(all, i, spot), found)
    this.adjustment = { picture, corners }
    this.firstCorners = corners
  }

  /** Whether reading again could give another grid than the one in hand. */
  get isAdjusted(): boolean {
    const { grid, adjustment, firstCorners } = this
    return !grid || adjustment?.corners !== firstCorners || adjustment?.size !== undefined
  }

  leaveAdjustment(): void {
    this.stopReading()
    this.adjustment = this.fault = undefined
  }
}
