<!-- A hint, as far as the player has asked for it. It goes in a parent of class `prose`. -->
<script lang="ts">
  import { plainText } from '../../src-shared/explain/words'
  import { counted } from '../../src-shared/text'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { techniqueInfo } from '../services/catalogue'
  import Prose from '../steps/Prose.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import StepCard from '../steps/StepCard.svelte'
  import TechniqueHeading from '../steps/TechniqueHeading.svelte'
  import Working from '../ui/Working.svelte'
  import type { Player } from './player.svelte'
  import { describeDistance, describeDoubts, describeMistake, describeOverlooked } from './words'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { answer, next, scene, mistake, doubts, overlooked, nudge, walkthrough, stage } = $derived(
    player.hints,
  )
  const { size } = $derived(player.puzzle)
  /** More sentences on cages than this start folded away. */
  const CAGES_SHOWN = 3
</script>

{#if answer.state === 'working'}
  <Working label="Looking for a hint…" oncancel={() => answer.cancel()} />
{:else if next && scene && walkthrough}
  {const said = $derived(walkthrough.explanation.words)}
  <StepCard step={scene.step} {walkthrough} caption="Hint" />
  {#if scene.cages.length > 0}
    <details open={scene.cages.length <= CAGES_SHOWN}>
      <summary>First, from the cage sums</summary>
      {#each scene.cages as words, i (i)}<p>
          <Sentence {words} hasTerms={i === 0} earlier={said} />
        </p>{/each}
    </details>
  {/if}
  {#each scene.grounds as words, i (i)}<p>
      <Sentence {words} hasTerms earlier={[said, ...scene.grounds.slice(0, i)].flat()} />
    </p>{/each}
  {#if next.stepsLeft !== 1}
    <p class="soft advice">
      {describeDistance(next.stepsLeft)}
      {player.hints.isBeingNoted
        ? 'Press Hint when you have noted this one.'
        : 'Apply this one, or note it yourself and ask again.'}
    </p>
  {/if}
{:else if next && scene && nudge}
  {const technique = $derived(techniqueInfo(scene.step.technique))}
  <span class="caption">Hint</span>
  {#if overlooked.length > 0}
    <p><Sentence words={describeOverlooked(overlooked, size, symbols)} /></p>
  {/if}
  <p><Sentence words={nudge.words} hasTerms /></p>
  <p class="soft">
    {describeDistance(next.stepsLeft)}
    {#if next.leansOn.length > 0}This relies on your centre marks.{/if}
    {#if scene.cages.length > 0}See first which digits the cages there can hold.{/if}
  </p>
  {#if stage >= 2}
    <TechniqueHeading technique={scene.step.technique} />
    <p><Prose text={technique?.idea ?? ''} earlier={plainText(nudge.words)} /></p>
  {/if}
{:else if mistake}
  {const { backTo } = $derived(mistake)}
  <h2 class="error">There is a mistake</h2>
  <p>The puzzle can be solved, but not from your position.</p>
  {#if player.hints.canShowWhere}
    <p class="soft">Press <strong>Show where</strong> to see it. Your other moves are kept.</p>
  {:else}
    {#each describeMistake(mistake, size, symbols) as words, i (i)}
      <p><Sentence {words} /></p>
    {/each}
  {/if}
  {#if backTo !== undefined}
    <button type="button" onclick={() => player.goTo(backTo)}>
      Go back to before it ({counted(player.game.cursor - backTo, 'move')})
    </button>
  {/if}
{:else}
  <p>{answer.value?.kind === 'none' ? answer.value.reason : answer.error}</p>
{/if}
{#if doubts.length > 0}<p><Sentence words={describeDoubts(doubts, size)} /></p>{/if}

<style>
  p.advice {
    font-size: 12px;
  }
  summary {
    color: var(--text-soft);
  }
  details p {
    margin-top: 6px;
  }
</style>
