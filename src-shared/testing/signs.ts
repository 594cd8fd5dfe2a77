import type { Explanation } from '../explain/explanation'

/** The lines of a step's notation that have a sign with no explanation, each with that sign. */
export const unexplainedSigns = ({ notation, signsIn }: Explanation): string[] =>
  notation
    .split('\n')
    .flatMap((line) =>
      (signsIn?.(line) ?? [{ text: line }])
        .filter(({ text, gloss }) =>
          gloss ? /undefined|NaN|^$/.test(gloss.title) : !/^[ ,:]$/.test(text),
        )
        .map(({ text }) => `${text} in ${line}`),
    )
