<!-- The lemmas in force, and any that the step on the board proves. -->
<script lang="ts">
  import { lemmasInForce } from '../../src-shared/model/truth'
  import { lemmasCitedBy } from '../../src-shared/model/path'
  import { statement } from '../../src-shared/explain/lemmas'
  import { Phrases } from '../../src-shared/explain/phrases'
  import { capital } from '../../src-shared/explain/words'
  import type { Lemma } from '../../src-shared/model/lemma'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { counted } from '../../src-shared/text'
  import { walkRows } from '../board/walk-focus'
  import { path } from './path.svelte'
  import Sentence from './Sentence.svelte'

  /** `shown` is the one under the pointer or the focus, which the board draws. */
  let { symbols, shown = $bindable() }: { symbols: SymbolSet; shown: Lemma | undefined } = $props()

  /** More than this, or a lower window, and the list starts folded. */
  const MOST_UNFOLDED = 2
  const LEAST_HEIGHT = 700

  const { step, position } = $derived(path)
  const proved = $derived(step?.proves ?? [])
  const cited = $derived(step ? lemmasCitedBy(step) : new Set())
  const phrases = $derived(new Phrases(position, symbols))
  const inForce = $derived(lemmasInForce(position))
  const used = $derived(inForce.filter(({ name }) => cited.has(name)))
  /** Those that matter to the step come first, as few are in view at once. */
  const lemmas = $derived([...proved, ...used, ...inForce.filter((lemma) => !used.includes(lemma))])
  const aside = $derived.by(() => {
    if (proved.length > 0)
      return inForce.length > 0 ? `${proved.length} proved here` : 'proved here'
    return used.length > 0 ? `cited: ${used.map(({ name }) => name).join(', ')}` : ''
  })

  let innerHeight = $state(0)
  let choice: boolean | undefined = $derived.by(() => void path.puzzle)
  const isOpen = $derived(choice ?? (lemmas.length <= MOST_UNFOLDED && innerHeight >= LEAST_HEIGHT))

  function fold(event: Event): void {
    event.preventDefault()
    choice = !isOpen
  }

  function rewind(list: HTMLElement): void {
    void step
    list.scrollTop = 0
  }
</script>

<svelte:window bind:innerHeight />

{#if lemmas.length > 0}
  <section aria-label="Lemmas">
    <details open={isOpen}>
      <summary class="truncated" onclick={fold}>
        {counted(lemmas.length, 'lemma')} in force{#if aside}<span class="soft">{aside}</span>{/if}
      </summary>
      <ul {@attach rewind}>
        {#each lemmas as lemma, index (lemma.name)}
          {const mark = $derived(proved.includes(lemma) ? 'new' : cited.has(lemma.name) && 'cited')}
          <!-- The list may open under a pointer at rest, which must not hide the step. -->
          <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (the focus draws it) -->
          <li
            class={{ marked: mark }}
            tabindex={index === 0 ? 0 : -1}
            onpointermove={() => (shown = lemma)}
            onpointerleave={() => (shown = undefined)}
            onfocus={() => (shown = lemma)}
            onblur={() => (shown = undefined)}
            onkeydown={walkRows}
          >
            <span class="name">{lemma.name}</span>
            <span class="words"><Sentence words={capital(statement(lemma, phrases))} />.</span>
            {#if mark}<span class="mark">{mark}</span>{/if}
          </li>
        {/each}
      </ul>
    </details>
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: 6px 8px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  summary {
    padding: 0 8px;
    font-weight: 600;
  }
  summary::marker {
    color: var(--text-soft);
  }
  summary span {
    margin-left: 8px;
    font-weight: 400;
  }
  ul {
    max-height: max(64px, 36vh - 140px);
    margin-top: 3px;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 3px 8px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  li:hover {
    background: var(--hover);
  }
  .name {
    flex: none;
    min-width: 22px;
    color: var(--text-soft);
    font-weight: 600;
  }
  .words {
    flex: 1;
  }
  .mark {
    flex: none;
    padding: 0 5px;
    border-radius: 5px;
    background: var(--accent-soft);
    font-size: 11px;
  }
  .marked .name {
    color: var(--accent);
  }
</style>
