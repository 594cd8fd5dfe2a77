<!-- One step in words: its technique, why it holds, its notation and its argument. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check'
  import Copy from '@lucide/svelte/icons/copy'
  import type { Step } from '../../src-shared/model/step'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { techniqueInfo, techniqueName } from '../services/catalogue'
  import { openGuide } from '../services/guide.svelte'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Argument from './Argument.svelte'
  import { namedNotation } from './forum-post'
  import Notation from './Notation.svelte'
  import Sentence from './Sentence.svelte'
  import type { Walkthrough } from './walkthrough.svelte'

  interface Props {
    step: Step
    walkthrough: Walkthrough
    caption: string
    /** The technique to learn, where it is not the step's own. */
    lesson?: TechniqueId
  }

  const { step, walkthrough, caption, lesson }: Props = $props()
  const { words, notation, argument } = $derived(walkthrough.explanation)
  const name = $derived(techniqueName(step.technique))
  const hasLesson = $derived(workspace.view !== 'learn')

  async function copy(): Promise<void> {
    await call('copyText', namedNotation(name, notation))
    notices.tell('Copied the notation.')
  }
</script>

<div class="meta">
  <span class="caption">{caption}</span>
  <span class="soft checked" title="An independent checker has verified this step from its proof.">
    <BadgeCheck size={13} />Checked{step.assumesUnique ? ', given one solution' : ''}
  </span>
</div>
<div class="said" aria-live="polite" aria-atomic="true">
  <h2 title={techniqueInfo(step.technique)?.idea}>
    {name} <span class="soft rating">{step.rating.toFixed(1)}</span>
  </h2>
  <p><Sentence {words} /></p>
</div>
<div class="notation">
  <Notation {notation} />
  <IconButton icon={Copy} label="Copy the notation" onclick={copy} />
</div>
{#if argument}<Argument {walkthrough} />{/if}
{#if walkthrough.index < 0 && (argument || hasLesson)}
  <div class="links">
    {#if argument}
      <button type="button" class="quiet" onclick={() => walkthrough.move(1)}>
        Walk through it {#if workspace.view !== 'play'}<kbd aria-hidden="true">↓</kbd>{/if}
      </button>
    {/if}
    {#if hasLesson}
      <button type="button" class="quiet" onclick={() => openGuide(lesson ?? step.technique)}>
        Learn this technique
      </button>
    {/if}
  </div>
{/if}

<style>
  .meta {
    display: flex;
    justify-content: space-between;
  }
  .checked {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 11px;
  }
  h2 {
    display: flex;
    align-items: baseline;
    gap: 6px;
    margin: -4px 0 6px;
    font-size: 16px;
  }
  .rating {
    font-size: 13px;
    font-weight: 500;
  }
  p {
    font-size: 14px;
    line-height: 1.5;
    user-select: text;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: -2px -4px -4px;
  }
  .links button {
    gap: 4px;
    padding: 0 4px;
  }
  .notation {
    display: flex;
    align-items: start;
    justify-content: space-between;
    border-radius: var(--radius);
    background: var(--background);
  }
</style>
