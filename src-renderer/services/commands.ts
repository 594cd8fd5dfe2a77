import { onMount } from 'svelte'
import { commandOf, COMMANDS, keysOf } from '../../src-shared/commands'
import type { CommandId, TextAction } from '../../src-shared/commands'
import type { ShellEvents } from '../../src-shared/contract/shell'
import { hasDialog } from './dialogs'
import { call } from './ipc'
import { acceleratorOf, hasAltGr, keyLabel, markKeysOf } from './keys'
import { notices } from './notices.svelte'
import { symbolsFor } from './settings.svelte'
import { VIEW_NAMES, workspace } from './workspace.svelte'

type Actions = Partial<Record<CommandId, () => unknown>>

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])'

const mounted = new Set<Actions>()
/** Those that answer in place of all others. */
const sole = new Set<Actions>()

/** The keys that write a centre mark with Ctrl just now, and that commands must leave alone. */
export function markKeys(): string {
  const { view, puzzle } = workspace
  return view === 'play' ? markKeysOf(puzzle.size, symbolsFor(puzzle)) : ''
}

/** Carries out commands for as long as the calling component is mounted. */
export function onCommands(actions: Actions, { isSole = false } = {}): void {
  const among = isSole ? sole : mounted
  onMount(() => {
    among.add(actions)
    return () => among.delete(actions)
  })
}

/** False if nothing on screen answers to the command. What an action throws becomes a notice. */
export function runCommand(id: CommandId): boolean {
  const among = [...sole].some((actions) => actions[id]) ? sole : mounted
  const answering = [...among].flatMap((actions) => actions[id] ?? [])
  for (const action of answering) (async () => action())().catch(notices.problem)
  return answering.length > 0
}

/** For a menu's item, which heeds the focus as its key does, and must not seem broken. */
export function runFromMenu({ id, isByKey }: ShellEvents['command']): void {
  const { label, view, inText } = commandOf(id)
  if (isForText(inText)) return void call('editText', inText).catch(notices.problem)
  // The page has seen that key already, and had its reasons to leave it.
  if (isByKey) return
  if (hasDialog()) return notices.tell(`Close the dialog first, to use ${label}.`)
  if (runCommand(id)) return
  const isElsewhere = view && view !== workspace.view
  notices.tell(
    isElsewhere
      ? `${label} works in the ${VIEW_NAMES[view]} view.`
      : `${label} has nothing to act on here.`,
  )
}

/** A label with its command's key, for a tooltip. */
export function withKey(label: string, id: CommandId): string {
  const key = keysOf(commandOf(id), markKeys()).at(0)
  return key ? `${label} (${keyLabel(key)})` : label
}

/** Runs the command for a key that whatever has the focus has no use for. */
export function handleCommandKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || hasDialog()) return
  const accelerator = acceleratorOf(event)
  const marks = markKeys()
  const command = COMMANDS.find((each) =>
    [...keysOf(each, marks), ...(each.keys ?? [])].includes(accelerator),
  )
  if (!command || isForText(command.inText) || belongsToFocus(accelerator, event)) return
  if (keysOf(command, marks).includes(accelerator) || isInTextField()) {
    if (runCommand(command.id)) event.preventDefault()
    return
  }
  event.preventDefault()
  const way = withKey(command.label.replace('…', ''), command.id)
  notices.tell(
    `Here ${keyLabel(accelerator)} writes a centre mark. Add ${keyLabel('Alt')} for ${way}.`,
  )
}

const isInTextField = (): boolean => document.activeElement?.matches(TEXT_FIELD) ?? false

const isForText = (action?: TextAction): action is TextAction =>
  action !== undefined && (isInTextField() || (action === 'copy' && !getSelection()?.isCollapsed))

function belongsToFocus(accelerator: string, event: KeyboardEvent): boolean {
  const focus = event.target as Element
  const isBare = !accelerator.startsWith('CmdOrCtrl') || hasAltGr(event)
  if (focus.matches('textarea, input:not([type=checkbox])')) return isBare
  // A list has no use for a sign, such as the ? that asks for a hint.
  if (focus.matches('select')) return isBare && /^\w/.test(accelerator)
  return (
    focus.matches('button, summary, input') && (accelerator === 'Space' || accelerator === 'Enter')
  )
}
