/** An attachment for what may appear below the fold of a pane. */
export const inSight = (element: Element): void => void element.scrollIntoView({ block: 'nearest' })
