<!-- The top of a worksheet's page. -->
<script lang="ts">
  interface Props {
    text: string
    hasNameLine?: boolean
    /** A line under the heading. */
    note?: string
  }

  const { text, hasNameLine = false, note }: Props = $props()
</script>

{#if text || hasNameLine || note}
  <header>
    {#if text}<h1>{text}</h1>{/if}
    {#if hasNameLine}<p><span class="name">Name</span> <span class="date">Date</span></p>{/if}
    {#if note}<div class="note">{note}</div>{/if}
  </header>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--heading-gap, 2.5mm) 8mm;
    padding-bottom: var(--heading-gap, 3.5mm);
    break-after: avoid;
  }
  h1 {
    font-size: 15pt;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  p {
    flex: 1 0 100mm;
    display: flex;
    gap: 5mm;
    font-size: 9.5pt;
  }
  span {
    display: flex;
    gap: 2mm;
  }
  span::after {
    content: '';
    flex: 1;
    margin-bottom: 0.3em;
    border-bottom: 1px solid;
  }
  .note {
    flex-basis: 100%;
    font-size: var(--note-size, 10pt);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .name {
    flex: 2;
  }
  .date {
    flex: 1;
  }
</style>
