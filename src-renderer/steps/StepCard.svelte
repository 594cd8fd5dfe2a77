<!-- One step in words: its technique, why it holds, its argument and, if wanted, its notation. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Copy from '@lucide/svelte/icons/copy'
  import { tick } from 'svelte'
  import type { Step } from '../../src-shared/model/step'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { techniqueName } from '../services/catalogue'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Argument from './Argument.svelte'
  import { namedNotation } from './named-notation'
  import Notation from './Notation.svelte'
  import Sentence from './Sentence.svelte'
  import TechniqueHeading from './TechniqueHeading.svelte'
  import type { Walkthrough } from './walkthrough.svelte'

  interface Props {
    step: Step
    walkthrough: Walkthrough
    caption: string
    /** The technique to learn, where it is not the step's own. */
    lesson?: TechniqueId
    /** False under a lesson, which has named the technique already. */
    isNamed?: boolean
  }

  const { step, walkthrough, caption, lesson, isNamed = true }: Props = $props()
  const { words, pictureNote, notation, argument, signsIn } = $derived(walkthrough.explanation)
  let code: HTMLElement | undefined = $state()

  async function copy(): Promise<void> {
    await call('copyText', namedNotation(techniqueName(step.technique), notation))
    notices.tell('Copied the notation.')
  }

  async function fold(): Promise<void> {
    settings.showNotation = !settings.showNotation
    await tick()
    code?.scrollIntoView({ block: 'nearest' })
  }
</script>

<div class="meta">
  <span class="caption">{caption}</span>
  {#if workspace.view === 'steps' || step.assumesUnique}<span
      class="soft checked"
      title="An independent checker has verified this step from its proof."
    >
      <BadgeCheck size={13} />Checked{step.assumesUnique ? ', given one solution' : ''}
    </span>{/if}
</div>
<div class="said">
  {#if isNamed}<TechniqueHeading technique={step.technique} rating={step.rating} {lesson} />{/if}
  <p aria-live="polite" aria-atomic="true"><Sentence {words} hasTerms /></p>
  {#if pictureNote}<p class="soft"><Sentence words={pictureNote} /></p>{/if}
</div>
<div class="links">
  <button type="button" class="quiet fold" aria-expanded={settings.showNotation} onclick={fold}>
    {#if settings.showNotation}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
    Notation
  </button>
  <IconButton icon={Copy} label="Copy the notation" onclick={copy} />
  {#if argument && walkthrough.index < 0}
    <button type="button" class="quiet walk" onclick={() => walkthrough.move(1)}>
      Walk through it {#if workspace.view !== 'play'}<kbd aria-hidden="true">↓</kbd>{/if}
    </button>
  {/if}
</div>
{#if settings.showNotation}
  <div class="notation" bind:this={code}><Notation {notation} read={signsIn} /></div>
{/if}
{#if argument}<Argument {walkthrough} />{/if}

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
  .said {
    margin-top: -4px;
  }
  p {
    margin-top: 5px;
    font-size: 14px;
    line-height: 1.5;
    user-select: text;
  }
  @media (height < 700px) {
    p {
      margin-top: 2px;
      font-size: 13px;
      line-height: 1.4;
    }
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    margin: -2px -4px -4px -6px;
  }
  .links .quiet {
    gap: 4px;
    padding: 0 4px;
  }
  .links .fold {
    gap: 2px;
    padding-left: 2px;
    color: var(--text-soft);
    font-weight: 400;
  }
  .links :global(.icon) {
    width: 24px;
    height: 26px;
  }
  .links :global(.icon svg) {
    width: 13px;
  }
  .walk {
    margin-left: auto;
  }
  .notation {
    border-radius: var(--radius);
    background: var(--background);
    scroll-margin: 8px;
  }
</style>
