<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { notices } from '../services/notices.svelte'
  import { panes } from '../services/panes'
  import { settings } from '../services/settings.svelte'
  import IconButton from '../ui/IconButton.svelte'

  /** Never over the board, as a notice often tells of a change that the board must show. */
  const place = $derived(panes.showsLeft ? 'left' : settings.showSide ? 'right' : 'below')
</script>

<div class="notices {place}" aria-live="polite">
  {#each notices.all as notice (notice)}
    <div
      class={['notice', { problem: notice.isProblem }]}
      role={notice.isProblem ? 'alert' : 'status'}
    >
      <p>{notice.text}</p>
      <IconButton icon={X} label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .notices {
    z-index: 10;
    display: grid;
    pointer-events: none;
  }
  .left {
    position: fixed;
    inset: auto auto 48px 0;
    width: var(--list-width);
  }
  .right {
    position: fixed;
    inset: auto 0 0 auto;
    width: var(--side-width);
  }
  .below {
    grid-area: foot;
  }
  .notice {
    margin: 0 8px 8px;
    pointer-events: auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .problem {
    border-color: var(--danger);
  }
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
