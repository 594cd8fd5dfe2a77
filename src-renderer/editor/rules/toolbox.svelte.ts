import { tick } from 'svelte'
import { CLUE_FORMS } from '../../../src-shared/model/rules'
import type { Point } from '../../../src-shared/model/rules/shape'
import { ARROWS } from '../../board/arrow-keys'
import { focusBoard, isForBoard, isOnControl } from '../../board/selection.svelte'
import { numeralOf } from '../../board/typing'
import { isAdditive, isShortcut } from '../../services/keys'
import { settings } from '../../services/settings.svelte'
import { workspace } from '../../services/workspace.svelte'
import { editor } from '../editor.svelte'
import type { Form } from './clues'
import { outcome } from './outcome.svelte'
import { AreaTool } from './tools/area-tool'
import { CellTool } from './tools/cell-tool'
import { EdgeTool } from './tools/edge-tool.svelte'
import { LineTool } from './tools/line-tool.svelte'
import { NumberTool } from './tools/number-tool.svelte'
import { RegionTool } from './tools/region-tool.svelte'
import type { Tool } from './tools/tool'

export interface Choice {
  readonly id: string
  readonly label: string
  /** The heading that it is listed under. */
  readonly group: string
  make(): Tool
}

type Maker = readonly [group: string, Tool: new (form: Form) => Tool]

const BY_SITE: Record<Exclude<Form['site'], 'grid'>, Maker> = {
  path: ['Lines', LineTool],
  edge: ['Between cells', EdgeTool],
  corner: ['Between cells', NumberTool],
  cell: ['In cells', CellTool],
  diagonal: ['Outside the grid', NumberTool],
  'row-or-column': ['Outside the grid', NumberTool],
  cells: ['Regions', AreaTool],
}

export const CHOICES: readonly Choice[] = [
  ...Object.entries(BY_SITE).flatMap(([site, [group, Tool]]) =>
    CLUE_FORMS.filter((form) => form.site === site).map((form) => ({
      id: form.id,
      label: form.label,
      group,
      make: () => new Tool(form),
    })),
  ),
  { id: 'regions', label: 'Jigsaw regions', group: 'Regions', make: () => new RegionTool() },
]

/** The rule tool in hand, which is given the pointer and the keys before the board has them. */
class Toolbox {
  choice: Choice = $state.raw(CHOICES[0])
  /** The one before, as a puzzle often has two kinds of clue that take turns. */
  previous: Choice | undefined = $state.raw()
  /** Undefined while the rule tools are out of sight. */
  tool: Tool | undefined = $state.raw()
  private dragAt: Point | undefined

  constructor() {
    workspace.onLeave(() => this.tool?.end?.())
  }

  /** From any view, with the keys on the list of tools. */
  async show(): Promise<void> {
    settings.showSide = true
    workspace.view = 'edit'
    editor.tool = 'rules'
    await tick()
    document.getElementById('rule-tool')?.focus()
  }

  choose(id: string): void {
    this.previous = this.choice
    this.choice = CHOICES.find((choice) => choice.id === id) ?? this.choice
    outcome.say('')
    this.putDown()
    this.takeUp()
  }

  takeUp(): void {
    this.tool = this.choice.make()
    this.tool.begin?.()
  }

  putDown(): void {
    this.tool?.end?.()
    this.tool = this.dragAt = undefined
  }

  readonly point = (at: Point | undefined, event: PointerEvent): boolean => {
    const { tool, dragAt } = this
    if (!tool) return false
    if (event.type === 'pointerdown' && at) return this.press(tool, at, event)
    if (!dragAt) {
      tool.hover?.(event.buttons === 0 ? at : undefined)
      return false
    }
    if (at) tool.drag?.(dragAt, (this.dragAt = at))
    if (event.buttons === 0) {
      this.dragAt = undefined
      tool.release?.()
      // A click in the margin has taken the focus from it.
      focusBoard()
    }
    return true
  }

  /** Whether the key was used. */
  key(event: KeyboardEvent): boolean {
    const { tool } = this
    const { key, shiftKey } = event
    const isTheControls =
      event.target instanceof HTMLSelectElement || (isOnControl(event) && /^(Enter| )$/.test(key))
    if (!tool || isShortcut(event) || isTheControls || !isForBoard(event)) return false
    if (key === 'Escape') return tool.cancel?.() ?? false
    const numeral = numeralOf(event)
    const move = numeral === undefined ? ARROWS[key] : undefined
    return tool.key({ name: key === ' ' ? 'Space' : key, move, numeral, isShifted: shiftKey })
  }

  private press(tool: Tool, at: Point, event: PointerEvent): boolean {
    if (event.button === 2) tool.removeAt?.(at)
    if (event.button !== 0) return true
    if (!tool.press(at, isAdditive(event))) return false
    // So that a drag may stray off the board, and end there.
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    this.dragAt = at
    return true
  }
}

export const toolbox: Toolbox = new Toolbox()
