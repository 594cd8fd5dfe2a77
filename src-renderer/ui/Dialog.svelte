<script lang="ts" module>
  /** An attachment for a control that appears once its dialog is already open. */
  export const takeFocus = (element: HTMLElement): void => element.focus()
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { untrack, type Snippet } from 'svelte'
  import { mountedDialogs } from '../services/dialogs'
  import IconButton from './IconButton.svelte'

  interface Props {
    title: string
    /** It is open for as long as it is mounted, so this should unmount it. */
    onclose: () => void
    width?: number
    children: Snippet
    footer?: Snippet
  }

  const { title, onclose, width = 440, children, footer }: Props = $props()
  const id = $props.id()

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null
    dialog.showModal()
    untrack(() => mountedDialogs.add(dialog))
    return () => {
      mountedDialogs.delete(dialog)
      queueMicrotask(() => document.activeElement === document.body && opener?.focus())
    }
  }

  /** After Esc, `cancel` comes at once and `close` later, when another dialog may have taken this one's place. */
  function onclosing({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    if (currentTarget.isConnected) onclose()
  }
</script>

<dialog
  aria-labelledby={id}
  style:width="{width}px"
  oncancel={onclosing}
  onclose={onclosing}
  {@attach showModal}
>
  <h2 {id}>{title}</h2>
  <div class="content">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
  <div class="close"><IconButton icon={X} label="Close" onclick={onclose} /></div>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 48px);
    margin: auto;
    padding: 0;
    border: 1px solid var(--border);
    border-radius: 14px;
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(10 12 18 / 0.45);
  }
  h2 {
    padding: 18px 52px 8px 20px;
    font-size: 16px;
  }
  .content {
    min-height: 0;
    padding: 8px 20px 20px;
    overflow: auto;
    outline: none;
  }
  footer {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }
  .close {
    position: absolute;
    top: 13px;
    right: 12px;
  }
</style>
