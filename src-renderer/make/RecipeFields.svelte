<!-- Rows for a form of class `fields`. -->
<script lang="ts">
  import type { Recipe } from '../../src-shared/contract/make'
  import { MOST_KEY_STEPS, SYMMETRIES, SYMMETRY_NAMES } from '../../src-shared/model/generation'
  import { defaultBox, SIZES } from '../../src-shared/model/geometry'
  import { LEVELS } from '../../src-shared/model/level'
  import { isRuleKind } from '../../src-shared/model/rules'
  import {
    FAMILY_NAMES,
    isForVariants,
    type TechniqueId,
    type TechniqueInfo,
  } from '../../src-shared/model/technique'
  import { type Variant, variantNamed } from '../../src-shared/model/variants'
  import { NOTHING_HARDER_MEANS } from '../collection/words'
  import VariantPicker from '../games/VariantPicker.svelte'
  import { allTechniques } from '../services/catalogue'
  import Span from './Span.svelte'

  let { recipe = $bindable() }: { recipe: Recipe } = $props()

  const change = (part: Partial<Recipe>): void => void (recipe = { ...recipe, ...part })

  const variants = $derived((recipe.variants ?? []).flatMap((id) => variantNamed(id) ?? []))

  /** All but those of rules that are not chosen. */
  function techniquesFor(chosen: readonly Variant[]): TechniqueInfo[] {
    const kinds = chosen.map(({ forms }) => forms.at(0)?.kind)
    return allTechniques().filter((each) =>
      chosen.length > 0
        ? (each.requires ?? []).filter(isRuleKind).every((kind) => kinds.includes(kind))
        : !isForVariants(each),
    )
  }

  function chooseVariants(chosen: readonly Variant[]): void {
    const isOffered = techniquesFor(chosen).some(({ id }) => id === recipe.technique)
    const dropped = isOffered ? {} : { technique: undefined, nothingHarder: undefined }
    change({ variants: chosen.map(({ id }) => id), ...dropped })
  }

  /** Whoever asks for a technique most likely wants nothing harder, until they say otherwise. */
  function chooseTechnique(id: TechniqueId): void {
    const nothingHarder = recipe.nothingHarder ?? true
    change(
      id ? { technique: id, nothingHarder } : { technique: undefined, nothingHarder: undefined },
    )
  }
</script>

<label for="make-size">Size</label>
<select
  id="make-size"
  bind:value={() => recipe.box[0] * recipe.box[1], (size) => change({ box: defaultBox(size) })}
>
  {#each SIZES as size (size)}<option value={size}>{size}x{size}</option>{/each}
</select>
<label for="make-kind">Kind</label>
<select id="make-kind" bind:value={() => recipe.killer ?? false, (killer) => change({ killer })}>
  <option value={false}>{variants.length > 0 ? 'No cages' : 'Classic'}</option>
  <option value={true}>Killer</option>
</select>
<span>Variant</span>
<div class="variants">
  <VariantPicker bind:chosen={() => variants, chooseVariants} />
</div>
<label for="make-level">Level</label>
<select
  id="make-level"
  bind:value={() => recipe.level ?? null, (level) => change({ level: level ?? undefined })}
>
  <option value={null}>Any</option>
  {#each LEVELS as { id, name } (id)}<option value={id}>{name}</option>{/each}
</select>
<label for="make-technique">Must need</label>
<select id="make-technique" bind:value={() => recipe.technique ?? '', chooseTechnique}>
  <option value="">No technique in particular</option>
  {#each Object.entries(FAMILY_NAMES) as [family, label] (family)}
    {const own = $derived(techniquesFor(variants).filter((each) => each.family === family))}
    {#if own.length > 0}
      <optgroup {label}>
        {#each own as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    {/if}
  {/each}
</select>
{#if recipe.technique}
  <label class="check" title={NOTHING_HARDER_MEANS}>
    <input
      type="checkbox"
      bind:checked={
        () => recipe.nothingHarder ?? false, (nothingHarder) => change({ nothingHarder })
      }
    />
    And nothing harder
  </label>
{/if}
<span title="Steps of the needed path beyond singles, locked candidates and subsets">
  Key steps
</span>
<Span
  labels={['Fewest key steps', 'Most key steps']}
  min={0}
  max={MOST_KEY_STEPS}
  placeholder="Any"
  bind:from={() => recipe.minKeySteps, (least) => change({ minKeySteps: least ?? undefined })}
  bind:to={() => recipe.maxKeySteps, (most) => change({ maxKeySteps: most ?? undefined })}
/>
<label for="make-symmetry">Symmetry</label>
<select id="make-symmetry" bind:value={() => recipe.symmetry, (symmetry) => change({ symmetry })}>
  {#each SYMMETRIES as each (each)}<option value={each}>{SYMMETRY_NAMES[each]}</option>{/each}
</select>

<style>
  .variants {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    gap: 6px;
  }
</style>
