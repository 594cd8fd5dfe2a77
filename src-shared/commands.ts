export const VIEWS = ['steps', 'play', 'edit', 'learn'] as const

export type View = (typeof VIEWS)[number]

export const TEXT_ACTIONS = ['undo', 'redo', 'copy', 'paste'] as const

export type TextAction = (typeof TEXT_ACTIONS)[number]

export interface Command {
  readonly id: string
  readonly label: string
  /** In Electron's notation. The menu shows the first. One at least needs AltGr on no keyboard. */
  readonly keys?: readonly string[]
  /** What it does instead while a text field has the focus. */
  readonly inText?: TextAction
  /** The view that it is meant for, if its menu does not say. */
  readonly view?: View
  /** The label of the submenu that it stands in. */
  readonly submenu?: string
}

interface Menu {
  readonly label: string
  /** The view that its commands are meant for. */
  readonly view?: View
  readonly groups: readonly (readonly Command[])[]
}

/** The menus, each a list of groups. The window carries out every command and handles its keys. */
export const MENUS = [
  {
    label: 'File',
    groups: [
      [
        { id: 'new-game', label: 'New Game…', keys: ['CmdOrCtrl+Shift+M'] },
        { id: 'daily', label: 'Puzzle of the Day', keys: ['CmdOrCtrl+Shift+D'] },
        { id: 'show-games', label: 'Your Games' },
        { id: 'statistics', label: 'Statistics…' },
      ],
      [
        { id: 'new-grid', label: 'New Grid…', keys: ['CmdOrCtrl+N'] },
        { id: 'generate', label: 'Generate Puzzles…', keys: ['CmdOrCtrl+G'] },
      ],
      [
        { id: 'open-file', label: 'Open…', keys: ['CmdOrCtrl+O'] },
        { id: 'open-folder', label: 'Open Folder…', keys: ['CmdOrCtrl+Shift+O'] },
        { id: 'open-picture', label: 'Open a Picture or PDF…' },
        { id: 'show-grids', label: 'Your Grids…' },
        { id: 'reopen-draft', label: 'Last Edited Grid' },
      ],
      [
        { id: 'save-puzzle', label: 'Save to a Collection…', keys: ['CmdOrCtrl+S'] },
        {
          id: 'export',
          label: 'Export…',
          keys: ['CmdOrCtrl+Shift+E'],
          submenu: 'Export and Print',
        },
        {
          id: 'save-picture',
          label: 'Save the Board as a Picture…',
          keys: ['CmdOrCtrl+Shift+S'],
          submenu: 'Export and Print',
        },
        {
          id: 'print',
          label: 'Print or Save as PDF…',
          keys: ['CmdOrCtrl+P'],
          submenu: 'Export and Print',
        },
        { id: 'make-worksheet', label: 'Make a Worksheet…', submenu: 'Export and Print' },
      ],
    ],
  },
  {
    label: 'Edit',
    groups: [
      [
        { id: 'undo', label: 'Undo', keys: ['CmdOrCtrl+Z'], inText: 'undo' },
        { id: 'redo', label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], inText: 'redo' },
      ],
      [
        { id: 'copy-puzzle', label: 'Copy Puzzle', keys: ['CmdOrCtrl+C'], inText: 'copy' },
        { id: 'copy-position', label: 'Copy Position with Marks', keys: ['CmdOrCtrl+Shift+C'] },
        { id: 'copy-sudokupad', label: 'SudokuPad Link', submenu: 'Copy As' },
        { id: 'copy-fpuzzles', label: 'f-puzzles Link', submenu: 'Copy As' },
        { id: 'copy-sudokuwiki', label: 'SudokuWiki Link', submenu: 'Copy As' },
        { id: 'copy-hodoku', label: 'HoDoKu Library String', submenu: 'Copy As' },
        { id: 'copy-forum', label: 'Pencil-Mark Grid for a Forum', submenu: 'Copy As' },
        { id: 'paste', label: 'Paste Puzzle', keys: ['CmdOrCtrl+V'], inText: 'paste' },
      ],
      [
        { id: 'rule-tools', label: 'Add Rules', keys: ['CmdOrCtrl+Shift+X'] },
        { id: 'clear-grid', label: 'Clear the Grid', view: 'edit' },
      ],
      [
        { id: 'diagnose', label: 'What Is Wrong with This Grid?' },
        { id: 'review-picture', label: 'Compare with Its Picture…' },
        { id: 'setter-tools', label: 'Setter’s Tools', keys: ['CmdOrCtrl+Shift+T'] },
      ],
    ],
  },
  {
    label: 'Steps',
    view: 'steps',
    groups: [
      [
        { id: 'next-step', label: 'Next Step', keys: ['Right', 'PageDown'] },
        { id: 'previous-step', label: 'Previous Step', keys: ['Left', 'PageUp'] },
        {
          id: 'skip-singles',
          label: 'Skip Past Singles',
          keys: ['Shift+Right', 'Shift+PageDown'],
          submenu: 'Jump',
        },
        {
          id: 'next-key-step',
          label: 'Next Key Step',
          keys: ['Alt+Right', 'Alt+PageDown'],
          submenu: 'Jump',
        },
        {
          id: 'previous-key-step',
          label: 'Previous Key Step',
          keys: ['Alt+Left', 'Alt+PageUp'],
          submenu: 'Jump',
        },
        { id: 'crux', label: 'Go to the Crux', submenu: 'Jump' },
        { id: 'first-step', label: 'Back to the Start', keys: ['Home'], submenu: 'Jump' },
        { id: 'last-step', label: 'Jump to the End', keys: ['End'], submenu: 'Jump' },
        { id: 'autoplay', label: 'Step Automatically', keys: ['Space'] },
        { id: 'next-inference', label: 'Next Inference', keys: ['Down'], submenu: 'Walk a Chain' },
        {
          id: 'previous-inference',
          label: 'Previous Inference',
          keys: ['Up'],
          submenu: 'Walk a Chain',
        },
        {
          id: 'fold-inference',
          label: 'Fold or Unfold Argument',
          keys: ['Enter'],
          submenu: 'Walk a Chain',
        },
      ],
      [
        { id: 'short-path', label: 'Short or Needed Path', keys: ['CmdOrCtrl+Shift+J'] },
        { id: 'all-steps', label: 'All Steps Here', keys: ['CmdOrCtrl+L'] },
        { id: 'why-not', label: 'Why Not This Candidate?', keys: ['CmdOrCtrl+Shift+Y'] },
        { id: 'play-on', label: 'Play On from Here', keys: ['CmdOrCtrl+Shift+G'] },
        { id: 'choose-techniques', label: 'Techniques in Use…', keys: ['CmdOrCtrl+T'] },
        { id: 'stop', label: 'Stop Working', keys: ['CmdOrCtrl+.'] },
      ],
      [
        {
          id: 'copy-solution',
          label: 'Copy Solution as a Forum Post',
          keys: ['CmdOrCtrl+Shift+F'],
        },
        { id: 'print-solution', label: 'Print Worked Solution…', keys: ['CmdOrCtrl+Shift+P'] },
      ],
    ],
  },
  {
    label: 'Play',
    view: 'play',
    groups: [
      [
        { id: 'hint', label: 'Hint', keys: ['CmdOrCtrl+I', '?'] },
        { id: 'auto-candidates', label: 'Automatic Candidates', keys: ['CmdOrCtrl+U'] },
        { id: 'bookmark', label: 'Add a Bookmark', keys: ['CmdOrCtrl+B'] },
      ],
      [
        { id: 'check-cell', label: 'Check Cell', keys: ['CmdOrCtrl+Enter'] },
        { id: 'check-grid', label: 'Check Grid', keys: ['CmdOrCtrl+Shift+Enter'] },
        { id: 'reveal-cell', label: 'Reveal Cell', keys: ['CmdOrCtrl+Shift+I'] },
      ],
      [
        {
          id: 'fill-singles',
          label: 'Fill In Singles',
          keys: ['CmdOrCtrl+Shift+N'],
          submenu: 'Tools',
        },
        {
          id: 'apply-basics',
          label: 'Apply Basics',
          keys: ['CmdOrCtrl+Shift+B'],
          submenu: 'Tools',
        },
        { id: 'what-if', label: 'What If?', keys: ['CmdOrCtrl+Shift+W'], submenu: 'Tools' },
        {
          id: 'path-from-here',
          label: 'Solver’s Path from Here',
          keys: ['CmdOrCtrl+Shift+H'],
          submenu: 'Tools',
        },
        {
          id: 'check-reasoning',
          label: 'Check My Reasoning',
          keys: ['CmdOrCtrl+R'],
          submenu: 'Tools',
        },
        {
          id: 'calculator',
          label: 'Sum Calculator',
          keys: ['CmdOrCtrl+Shift+A'],
          submenu: 'Tools',
        },
      ],
      [
        { id: 'pause', label: 'Pause', keys: ['Alt+P', 'Pause'] },
        { id: 'restart', label: 'Start Again' },
        { id: 'next-puzzle', label: 'Next Puzzle', keys: ['CmdOrCtrl+PageDown'] },
      ],
    ],
  },
  {
    label: 'View',
    groups: [
      [
        { id: 'view-steps', label: 'Watch', keys: ['CmdOrCtrl+J'] },
        { id: 'view-play', label: 'Play', keys: ['CmdOrCtrl+K'] },
        { id: 'view-edit', label: 'Edit', keys: ['CmdOrCtrl+E'] },
        { id: 'view-learn', label: 'Learn', keys: ['CmdOrCtrl+D'] },
      ],
      [
        {
          id: 'toggle-collection',
          label: 'Collection Pane',
          keys: ['CmdOrCtrl+[', 'CmdOrCtrl+Shift+L'],
        },
        { id: 'toggle-side', label: 'Side Pane', keys: ['CmdOrCtrl+]', 'CmdOrCtrl+Shift+R'] },
        { id: 'find', label: 'Find in the Collection', keys: ['CmdOrCtrl+F'] },
      ],
      [
        { id: 'zoom-in', label: 'Enlarge the Board', keys: ['=', 'Plus'] },
        { id: 'zoom-out', label: 'Shrink the Board', keys: ['-'] },
        { id: 'preferences', label: 'Preferences…', keys: ['CmdOrCtrl+,'] },
      ],
    ],
  },
  {
    label: 'Help',
    groups: [
      [
        {
          id: 'shortcuts',
          label: 'Keyboard Shortcuts',
          keys: ['CmdOrCtrl+/', 'CmdOrCtrl+Shift+K'],
        },
      ],
    ],
  },
] as const satisfies readonly Menu[]

/** The board's own, so it is in no menu. */
export const SELECT_ALL: Omit<Command, 'id'> = { label: 'Select all', keys: ['CmdOrCtrl+A'] }

export type CommandId = (typeof MENUS)[number]['groups'][number][number]['id']

type MenuCommand = Command & { readonly id: CommandId }

export const COMMANDS: readonly MenuCommand[] = MENUS.flatMap((menu) =>
  menu.groups
    .flat()
    .map((command) => ({ view: 'view' in menu ? menu.view : undefined, ...command })),
)

export const commandOf = (id: CommandId): MenuCommand =>
  COMMANDS.filter((each) => each.id === id)[0]

/** A command's keys. Where Ctrl with one of `markKeys` writes a mark, the command takes Alt as well. */
export const keysOf = ({ keys = [] }: Pick<Command, 'keys'>, markKeys: string): string[] =>
  keys.map((key) =>
    key.replace(/^CmdOrCtrl\+(\w)$/, (_, symbol: string) =>
      markKeys.includes(symbol) ? `CmdOrCtrl+Alt+${symbol}` : key,
    ),
  )
