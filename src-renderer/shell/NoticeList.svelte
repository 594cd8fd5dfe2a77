<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { notices } from '../services/notices.svelte'
  import IconButton from '../ui/IconButton.svelte'
</script>

<div class="notices" aria-live="polite">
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
    position: fixed;
    z-index: 10;
    inset: auto 8px 56px;
    display: grid;
    gap: 8px;
    pointer-events: none;
  }
  /* Over the collection, as a notice often tells of a change that the board must show. */
  .notice {
    justify-self: start;
    max-width: calc(var(--list-width) - 16px);
    pointer-events: auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .problem {
    justify-self: center;
    max-width: min(560px, 90vw);
    border-color: var(--danger);
  }
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
