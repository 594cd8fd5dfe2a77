<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { SvelteSet } from 'svelte/reactivity'
  import { FAMILY_NAMES, type TechniqueInfo } from '../../src-shared/model/technique'
  import { allTechniques } from '../services/catalogue'
  import { openGuide } from '../services/guide.svelte'
  import { settings } from '../services/settings.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import LessonButton from './LessonButton.svelte'

  const { onclose }: { onclose: () => void } = $props()
  // The many techniques of Killers and other variants come last, so as not to stand between the classic ones.
  const LAST = ['killer', 'rules']
  const families = [...Map.groupBy(allTechniques(), ({ family }) => family)].sort(
    ([a], [b]) => LAST.indexOf(a) - LAST.indexOf(b),
  )

  const isOn = ({ id }: TechniqueInfo): boolean => !settings.techniquesOff.includes(id)

  const isMixed = (techniques: readonly TechniqueInfo[]): boolean =>
    techniques.some(isOn) && !techniques.every(isOn)
  const unfolded = new SvelteSet(
    families.filter(([, techniques]) => isMixed(techniques)).map(([family]) => family),
  )

  function turn(techniques: readonly TechniqueInfo[], on: boolean): void {
    const ids = techniques.map(({ id }) => id)
    const others = settings.techniquesOff.filter((id) => !ids.includes(id))
    settings.techniquesOff = on ? others : [...others, ...ids]
  }

  function learnOnEnter(event: KeyboardEvent, { id }: TechniqueInfo): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    onclose()
    openGuide(id)
  }
</script>

<Dialog title="Techniques in use" width={460} {onclose}>
  <p class="soft">
    Steps and hints keep to these. Ratings do not change with them. On a technique, <kbd>Enter</kbd> opens
    its lesson.
  </p>
  <div class="families">
    {#each families as [family, techniques] (family)}
      <div role="group" aria-label={FAMILY_NAMES[family]}>
        <div class="family">
          <label>
            <input
              type="checkbox"
              indeterminate={isMixed(techniques)}
              bind:checked={() => techniques.every(isOn), (on) => turn(techniques, on)}
            />
            {FAMILY_NAMES[family]}
          </label>
          <button
            type="button"
            class="quiet"
            title="Choose among them"
            aria-expanded={unfolded.has(family)}
            onclick={() => unfolded.delete(family) || unfolded.add(family)}
          >
            {techniques.filter(isOn).length} of {techniques.length}
            {#if unfolded.has(family)}<ChevronDown size={14} />{:else}<ChevronRight
                size={14}
              />{/if}
          </button>
        </div>
        {#each unfolded.has(family) ? techniques : [] as technique (technique.id)}
          <div class="member">
            <label title={technique.idea}>
              <input
                type="checkbox"
                bind:checked={() => isOn(technique), (on) => turn([technique], on)}
                onkeydown={(event) => learnOnEnter(event, technique)}
              />
              {technique.name}
            </label>
            <LessonButton technique={technique.id} tabindex={-1} onopen={onclose} />
          </div>
        {/each}
      </div>
    {/each}
  </div>
  {#snippet footer()}
    <button type="button" onclick={() => turn(allTechniques(), false)}>Use none</button>
    <button type="button" onclick={() => turn(allTechniques(), true)}>Use all</button>
    <button type="button" class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .families {
    height: 440px;
    margin-top: 12px;
  }
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 24px;
  }
  .family {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 29px;
    font-weight: 600;
  }
  .family button {
    gap: 4px;
  }
  .member {
    display: flex;
    align-items: center;
    gap: 2px;
    padding-left: 14px;
  }
  .member:not(:hover, :focus-within) :global(.lesson) {
    visibility: hidden;
  }
</style>
