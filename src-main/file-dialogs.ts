import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import * as v from 'valibot'
import type { OpenKind } from '../src-shared/contract/library'
import { writeFaultOf } from './disk/errors'
import { replaceFile, type Append } from './disk/replace-file'
import { fileNameFor } from './disk/file-name'
import type { AutosavedFile, Store } from './saved/store'

const FoldersSchema = v.object({ open: v.optional(v.string()), save: v.optional(v.string()) })

type Folders = v.InferOutput<typeof FoldersSchema>

const PICTURE_FILTERS = [
  { name: 'Pictures and PDFs', extensions: ['jpg', 'jpeg', 'png', 'webp', 'pdf'] },
  { name: 'All files', extensions: ['*'] },
]

interface SaveDefaults {
  /** What the file's name is made from. */
  readonly title: string
  /** The kind of file, as the dialog names it. */
  readonly kind: string
  readonly extension: string
}

/** What to ask before a file is replaced. */
export interface ReplaceQuestion {
  readonly message: string
  readonly detail: string
}

/** Thrown by what fills a file, to leave the old one as it is without a complaint. */
export class Declined extends Error {}

/** Other systems' dialogs ask. Electron's GTK dialog does not, even with `showOverwriteConfirmation`. */
const plainQuestionFor = (path: string): ReplaceQuestion | undefined =>
  process.platform === 'linux' && existsSync(path)
    ? { message: `${basename(path)} exists. Replace it?`, detail: 'What it holds would be lost.' }
    : undefined

/** The system's Open and Save dialogs. Each starts where it was last, which Electron does not see to. */
export class FileDialogs {
  isShowing = false
  private readonly folders: AutosavedFile<Folders>

  constructor(
    private readonly window: BrowserWindow,
    store: Store,
  ) {
    const format = { schema: FoldersSchema }
    this.folders = store.file('folders.json', 'The folders last used', format, { isWork: false })
  }

  async open(kind: OpenKind): Promise<string[]> {
    const { filePaths } = await this.whileShown(
      dialog.showOpenDialog(this.window, {
        defaultPath: await this.startOf('open', 'save'),
        properties: kind === 'folder' ? ['openDirectory'] : ['openFile', 'multiSelections'],
        filters: kind === 'pictures' ? PICTURE_FILTERS : undefined,
      }),
    )
    return filePaths
  }

  /**
   * Asks where, and writes the file. Undefined if the user backs out. `questionFor` is consulted once
   * the new file is whole, while the old one still stands.
   */
  async save<Result>(
    { title, kind, extension }: SaveDefaults,
    fill: (append: Append, path: string) => Promise<Result>,
    questionFor: (path: string, result: Result) => Promise<ReplaceQuestion | undefined>,
  ): Promise<Result | undefined> {
    const { canceled, filePath } = await this.whileShown(
      dialog.showSaveDialog(this.window, {
        defaultPath: join(await this.startOf('save', 'open'), fileNameFor(title, extension)),
        filters: [{ name: kind, extensions: [extension] }],
      }),
    )
    if (canceled) return undefined
    await this.remember('save', filePath)
    const fillAndConfirm = async (append: Append): Promise<Result> => {
      const result = await fill(append, filePath)
      const question = (await questionFor(filePath, result)) ?? plainQuestionFor(filePath)
      if (question) await this.confirmReplacing(question)
      return result
    }
    return replaceFile(filePath, fillAndConfirm).catch((cause: unknown) => {
      if (cause instanceof Declined) return undefined
      throw new Error(`${basename(filePath)} was not saved: ${writeFaultOf(cause)}.`, { cause })
    })
  }

  async remember(use: keyof Folders, path: string): Promise<void> {
    this.folders.write({ ...(await this.folders.read()), [use]: dirname(path) })
  }

  private async confirmReplacing(question: ReplaceQuestion): Promise<void> {
    const { response } = await dialog.showMessageBox(this.window, {
      ...question,
      type: 'warning',
      title: 'Replace the file?',
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    })
    if (response !== 1) throw new Declined()
  }

  /** The first of the remembered folders that is still there. */
  private async startOf(...uses: (keyof Folders)[]): Promise<string> {
    const folders = await this.folders.read()
    for (const folder of uses.map((use) => folders?.[use])) {
      if (folder && (await stat(folder).catch(() => undefined))?.isDirectory()) return folder
    }
    return app.getPath('documents')
  }

  private whileShown<Result>(shown: Promise<Result>): Promise<Result> {
    this.isShowing = true
    return shown.finally(() => (this.isShowing = false))
  }
}
