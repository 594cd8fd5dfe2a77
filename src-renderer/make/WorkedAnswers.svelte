<!-- A worksheet's answers. They flow from page to page, as words can be of any length. -->
<script lang="ts">
  import type { Exercise } from './exercise'
  import Heading from './Heading.svelte'
  import Ink from './Ink.svelte'
  import WorkedAnswer from './WorkedAnswer.svelte'

  const { exercises, heading }: { exercises: readonly Exercise[]; heading: string } = $props()
</script>

<Ink>
  <Heading text={heading} />
  {#each exercises as exercise, index (index)}<WorkedAnswer {exercise} />{/each}
</Ink>
