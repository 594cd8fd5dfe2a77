<!-- What a technique's lesson says. During practice it is folded away below the task. -->
<script lang="ts">
  import { otherNamesOf } from '../../src-shared/guide/course'
  import { PRIMERS } from '../../src-shared/guide/primers'
  import type { TechniqueInfo } from '../../src-shared/model/technique'
  import { techniqueInfo } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import { otherNameNote } from './other-name'

  const { technique, isFolded }: { technique: TechniqueInfo; isFolded: boolean } = $props()
  const { id, family, lesson } = $derived(technique)
  const others = $derived(otherNamesOf(id).flatMap((other) => techniqueInfo(other) ?? []))

  /** Makes what room it can for the lesson, and keeps the task above it in sight. */
  function ontoggle({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
    if (isFolded && currentTarget.open) currentTarget.closest('section')?.scrollIntoView()
  }
</script>

{#snippet otherName(other: TechniqueInfo)}
  <strong>{other.name}.</strong>
  {otherNameNote(other)}
{/snippet}

{#if !isFolded}
  <p class="lesson"><Sentence words={[lesson]} hasTerms /></p>
  {#each others.filter((other) => other.id === guide.askedFor) as other (other.id)}
    <p class="asked">{@render otherName(other)}</p>
  {/each}
{/if}
<details {ontoggle}>
  <summary>{isFolded ? 'The lesson' : 'The words used here'}</summary>
  {#if isFolded}<p><Sentence words={[lesson]} hasTerms /></p>{/if}
  {#each others.filter((other) => isFolded || other.id !== guide.askedFor) as other (other.id)}
    <p class="soft">{@render otherName(other)}</p>
  {/each}
  <p class="soft">{PRIMERS[family]}</p>
  {#if family !== 'singles'}<p class="soft">{PRIMERS.singles}</p>{/if}
</details>

<style>
  p {
    line-height: 1.5;
    user-select: text;
  }
  .lesson {
    font-size: 14px;
  }
  .asked {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
  strong {
    font-weight: 600;
  }
  summary {
    width: fit-content;
    color: var(--accent);
    font-weight: 500;
  }
  details p {
    margin-top: 6px;
  }
</style>
