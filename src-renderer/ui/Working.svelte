<!-- Progress of long work. It fades in late, so that quick work does not flash. -->
<script lang="ts">
  interface Props {
    label: string
    /** The part that is done, from 0 to 1, where that is known. */
    share?: number
    oncancel: () => void
  }

  const { label, share, oncancel }: Props = $props()
  const percent = $derived(share === undefined ? undefined : Math.floor(share * 100))
</script>

<div class="working soft">
  <span class="spinner" role="progressbar" aria-label={label} aria-valuenow={percent}></span>
  <span class="truncated">{label}</span>
  {#if percent !== undefined}<span>{percent}%</span>{/if}
  <button type="button" class="quiet" onclick={oncancel}>Cancel</button>
</div>

<style>
  .working {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 20px;
    animation: appear 1ms 250ms backwards;
  }
  .spinner {
    flex: none;
    width: 12px;
    height: 12px;
    border: 2px solid var(--border);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 1s steps(12) infinite;
  }
  button {
    margin-left: auto;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
