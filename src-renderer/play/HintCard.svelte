<!-- A hint, as far as the player has asked for it. It goes in a parent of class `prose`. -->
<script lang="ts">
  import { counted } from '../../src-shared/text'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { techniqueInfo } from '../services/catalogue'
  import Sentence from '../steps/Sentence.svelte'
  import StepCard from '../steps/StepCard.svelte'
  import Working from '../ui/Working.svelte'
  import type { Player } from './player.svelte'
  import { describeMistake } from './words'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { answer, step, mistake, nudge, walkthrough, stage } = $derived(player.hints)
</script>

{#if answer.state === 'working'}
  <Working label="Looking for a hint…" oncancel={() => answer.cancel()} />
{:else if step && walkthrough}
  <StepCard {step} {walkthrough} caption="Hint" />
{:else if step && nudge}
  {const technique = $derived(techniqueInfo(step.technique))}
  <span class="caption">Hint</span>
  <p><Sentence words={nudge.words} /></p>
  {#if stage >= 2}
    <h2>{technique?.name}</h2>
    <p>{technique?.idea}</p>
  {/if}
{:else if mistake}
  {const { backTo } = $derived(mistake)}
  <h2 class="error">There is a mistake</h2>
  <p>The puzzle is fine, but your position can no longer be solved.</p>
  {#if stage >= 2}
    {#each describeMistake(mistake, player.puzzle.size, symbols) as words, i (i)}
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
