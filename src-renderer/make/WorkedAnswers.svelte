<!-- A worksheet's answers. They flow from page to page, as words can be of any length. -->
<script lang="ts">
  import type { Exercise } from './exercise'
  import Heading from './Heading.svelte'
  import Ink from './Ink.svelte'
  import WorkedAnswer from './WorkedAnswer.svelte'

  const { exercises, heading }: { exercises: readonly Exercise[]; heading: string } = $props()

  const LEGEND =
    'r2c3 is row 2, column 3. Ringed digits make the pattern. A single is a digit with one place left, or a cell with one digit left.'
</script>

<Ink>
  <div class="answers">
    <div class="heading"><Heading text={heading} note={LEGEND} /></div>
    <div>
      {#each exercises as exercise, index (index)}<WorkedAnswer {exercise} />{/each}
    </div>
  </div>
</Ink>

<style>
  /* Only a table's header is printed again on each page. */
  .answers {
    display: table;
    table-layout: fixed;
    width: 100%;
  }
  .heading {
    --heading-gap: 1.2mm;
    --note-size: 8pt;
    display: table-header-group;
    break-inside: avoid;
  }
</style>
