<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import X from '@lucide/svelte/icons/x'
  import type { RatingOrder, CollectionState } from '../../src-shared/contract/library'
  import { withCommas } from '../../src-shared/text'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import IconButton from '../ui/IconButton.svelte'

  const { collection }: { collection: CollectionState } = $props()
  const { rating, rated, walked, count } = $derived(collection)
  /** Other techniques are in use, so rated puzzles have their paths found again. */
  const isCatchingUp = $derived(walked < rated)
  const isRunning = $derived(rating === 'running')

  const order = (next: RatingOrder): void => void call('orderRating', next).catch(notices.problem)
</script>

<footer>
  <div>
    <p class="soft truncated">
      {withCommas(walked)} of {withCommas(count)}
      {isCatchingUp ? 'paths found' : 'rated'}
    </p>
    {#if rating !== 'cancelled'}<progress aria-label="Rating" value={walked} max={count}
      ></progress>{/if}
  </div>
  <IconButton
    icon={isRunning ? Pause : Play}
    label={{ running: 'Pause rating', paused: 'Resume rating', cancelled: 'Rate the rest' }[rating]}
    onclick={() => order(isRunning ? 'paused' : 'running')}
  />
  {#if rating !== 'cancelled'}
    <IconButton icon={X} label="Cancel rating" onclick={() => order('cancelled')} />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    padding: 5px 6px 5px 12px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  div {
    flex: 1;
    min-width: 0;
    margin-right: 4px;
  }
  progress {
    display: block;
    width: 100%;
    height: 3px;
    margin-top: 3px;
    appearance: none;
  }
  ::-webkit-progress-bar {
    border-radius: 2px;
    background: var(--sunken);
  }
  ::-webkit-progress-value {
    border-radius: 2px;
    background: var(--accent);
  }
</style>
