<!-- Rows for a form of class `fields`. -->
<script lang="ts">
  import type { Recipe } from '../../src-shared/contract/make'
  import { SYMMETRIES, type Symmetry } from '../../src-shared/model/generation'
  import { defaultBox, SIZES } from '../../src-shared/model/geometry'
  import { LEVELS } from '../../src-shared/model/level'
  import { FAMILY_NAMES, isForVariants } from '../../src-shared/model/technique'
  import { allTechniques } from '../services/catalogue'

  let { recipe = $bindable() }: { recipe: Recipe } = $props()

  const SYMMETRY_NAMES: Record<Symmetry, string> = {
    none: 'None',
    'half-turn': 'Half turn',
    'quarter-turn': 'Quarter turn',
    mirror: 'Mirror',
    diagonal: 'Diagonal',
  }

  const change = (part: Partial<Recipe>): void => void (recipe = { ...recipe, ...part })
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
  <option value={false}>Classic</option>
  <option value={true}>Killer</option>
</select>
<label for="make-level">Level</label>
<select
  id="make-level"
  bind:value={() => recipe.level ?? null, (level) => change({ level: level ?? undefined })}
>
  <option value={null}>Any</option>
  {#each LEVELS as { id, name } (id)}<option value={id}>{name}</option>{/each}
</select>
<label for="make-technique">Must need</label>
<select
  id="make-technique"
  bind:value={() => recipe.technique ?? '', (id) => change({ technique: id || undefined })}
>
  <option value="">No technique in particular</option>
  {#each Object.entries(FAMILY_NAMES) as [family, label] (family)}
    <optgroup {label}>
      {#each allTechniques().filter((each) => each.family === family && !isForVariants(each)) as { id, name } (id)}
        <option value={id}>{name}</option>
      {/each}
    </optgroup>
  {/each}
</select>
<label for="make-symmetry">Symmetry</label>
<select id="make-symmetry" bind:value={() => recipe.symmetry, (symmetry) => change({ symmetry })}>
  {#each SYMMETRIES as each (each)}<option value={each}>{SYMMETRY_NAMES[each]}</option>{/each}
</select>
