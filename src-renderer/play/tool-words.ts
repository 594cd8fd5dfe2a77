import type { Conclusions } from '../../src-shared/model/step'
import { counted } from '../../src-shared/text'

/** `14 digits filled in and 3 candidates struck out`, or nothing where there is neither. */
export const changesInWords = ({ place, eliminate }: Conclusions): string =>
  [
    place.length > 0 && `${counted(place.length, 'digit')} filled in`,
    eliminate.length > 0 && `${counted(eliminate.length, 'candidate')} struck out`,
  ]
    .filter(Boolean)
    .join(' and ')

export const NOT_RIGHT = 'So a digit is wrong, or some marks leave out the answer. Hint says where.'
