import { expect, type App } from './app'

/** The parts of the steps pane. */
export function stepsPaneOf(app: App) {
  const list = app.page.getByRole('tree', { name: 'Steps' })
  return {
    list,
    /** Key steps, runs of basics, and the steps of the runs that are open. */
    lines: list.getByRole('treeitem'),
    runs: list.locator('[aria-expanded]'),
    keySteps: list.locator('.key .name'),
    selected: list.getByRole('treeitem', { selected: true }),
    current: app.region('Current step'),
    inferences: app.page.getByRole('tree', { name: 'Inferences' }).getByRole('treeitem'),
    /** Crux waits for the whole path. */
    whole: () => expect(app.button('Crux')).toBeEnabled({ timeout: 120_000 }),
  }
}

/** Has the next job of this name run a module of the test's instead, on one of the pool's real threads. */
export async function replaceJob({ electron }: App, job: string, moduleUrl: string) {
  await electron.evaluate(
    (_, [job, filename]) => {
      const { prototype } = process.getBuiltinModule('node:worker_threads').MessagePort
      const post = prototype.postMessage
      prototype.postMessage = function (message, transferred) {
        if (message?.task?.name !== job) return post.call(this, message, transferred)
        prototype.postMessage = post
        post.call(this, { ...message, filename }, transferred)
      }
    },
    [job, moduleUrl],
  )
}

/** A technique's box in Techniques in Use, once its family is unfolded. */
export async function techniqueBox({ page }: App, family: string, name: string) {
  const group = page.getByRole('dialog').getByRole('group', { name: family, exact: true })
  await group.getByRole('button', { expanded: false }).click()
  return group.getByRole('checkbox', { name, exact: true })
}
