import type { PictureCalls } from '../../src-shared/contract/pictures'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Handlers } from '../ipc/handlers'
import type { OpenLibrary } from './open-library'

export function pictureHandlers(library: OpenLibrary): Handlers<PictureCalls> {
  const { pictures } = library
  return {
    offerPicture: ({ label, bytes }) => pictures.offerBytes(label, bytes),
    offerPictureOf: async (key) => pictures.offerAgain(key) || library.offerPickedPicture(),
    readPicture: ({ id, place }) => pictures.read(id, place),
    stopReadingPicture: () => pictures.stopReading(),
    confirmPicture({ id, puzzle }) {
      const { entry } = pictures.confirm(id, puzzle)
      if (entry && entry.view === library.view) library.mark(entry.index, puzzleKey(puzzle))
    },
  }
}
