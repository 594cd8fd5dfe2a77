<!-- The top of a worksheet's page. -->
<script lang="ts">
  const { text, hasNameLine = false }: { text: string; hasNameLine?: boolean } = $props()
</script>

{#if text || hasNameLine}
  <header>
    {#if text}<h1>{text}</h1>{/if}
    {#if hasNameLine}<p><span class="name">Name</span> <span class="date">Date</span></p>{/if}
  </header>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 3mm 8mm;
    padding-bottom: 4mm;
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
  .name {
    flex: 2;
  }
  .date {
    flex: 1;
  }
</style>
