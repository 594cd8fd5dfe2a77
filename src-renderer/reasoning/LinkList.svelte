<!-- Each link with its verdict. The board shows the reason for the one that is pointed at. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import type { LinkRemark } from '../../src-shared/explain/review'
  import { walkRows } from '../board/walk-focus'
  import Sentence from '../steps/Sentence.svelte'

  interface Props {
    links: readonly LinkRemark[]
    onpoint: (index: number | undefined) => void
  }

  const { links, onpoint }: Props = $props()
  /** The one link that Tab stops at. The arrows reach the others. */
  let stop = $state(0)
  const KINDS = { strong: ['Strong', 'Not strong'], weak: ['Weak', 'Not weak'] }

  // A link that goes from under the pointer gets no pointerleave.
  $effect(() => {
    void links
    return () => onpoint(undefined)
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the arrows move along it) -->
<ol aria-label="Links" onkeydown={walkRows}>
  {#each links as { holds, isStrong, words }, i (i)}
    {const Icon = $derived(holds ? Check : X)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the focus shows its reason) -->
    <li
      class={{ broken: !holds }}
      tabindex={i === Math.min(stop, links.length - 1) ? 0 : -1}
      onpointerenter={() => onpoint(i)}
      onpointerleave={() => onpoint(undefined)}
      onfocus={() => onpoint((stop = i))}
      onblur={() => onpoint(undefined)}
    >
      <span class="verdict" role="img" aria-label={holds ? 'Holds' : 'Fails'}>
        <Icon size={15} strokeWidth={2.5} />
      </span>
      <span>
        <span class="soft">{i + 1}. {KINDS[isStrong ? 'strong' : 'weak'][holds ? 0 : 1]}:</span>
        <Sentence {words} />
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 -8px;
  }
  li {
    display: flex;
    gap: 6px;
    padding: 3px 8px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  li:hover {
    background: var(--hover);
  }
  .verdict {
    flex: none;
    padding-top: 2px;
    color: var(--success);
    line-height: 0;
  }
  .broken .verdict {
    color: var(--danger);
  }
</style>
