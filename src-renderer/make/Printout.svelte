<!-- While this is mounted, a printer sees its content in place of the app. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { children }: { children: Snippet } = $props()
</script>

<div class="printout">{@render children()}</div>

<style>
  .printout {
    display: none;
  }
  @page {
    margin: 14mm;
  }
  @media print {
    :global(:root:has(.printout)) {
      color-scheme: light;
      background: white;
    }
    :global(body:has(.printout)) {
      height: auto;
      overflow: visible;
      background: white;
    }
    :global(body:has(.printout) > :not(.printout)) {
      display: none !important;
    }
    .printout {
      display: block;
    }
  }
</style>
