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
    bottom: 56px;
    left: 50%;
    translate: -50%;
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: min(560px, 90vw);
  }
  .notice {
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
    border-color: var(--danger);
  }
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
