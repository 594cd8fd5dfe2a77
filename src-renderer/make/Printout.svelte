<!-- While this is mounted, a printer sees its content in place of the app. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte'

  interface Props {
    title: string
    hasPageNumbers: boolean
    children: Snippet
  }

  const { title, hasPageNumbers, children }: Props = $props()

  // A PDF and a print job both take their title from the document's.
  onMount(() => {
    const windowTitle = document.title
    document.title = title || 'Sudoku'
    return () => (document.title = windowTitle)
  })
</script>

<div class={['printout', { hasPageNumbers }]}>{@render children()}</div>

<style>
  .printout {
    display: none;
  }
  @page {
    margin: 14mm;
  }
  .hasPageNumbers {
    page: numbered;
  }
  @page numbered {
    @bottom-center {
      content: 'Page ' counter(page);
      padding-top: 2mm;
      vertical-align: top;
      color: black;
      font: 8pt var(--font);
    }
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
