<!-- A part of the rule tools that is folded away until it is asked for. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { label, note, children }: { label: string; note?: string | number; children: Snippet } =
    $props()
  let open = $state(false)
  let details: HTMLElement | undefined = $state()
</script>

<details
  bind:open
  bind:this={details}
  ontoggle={() => open && details?.scrollIntoView({ block: 'nearest' })}
>
  <summary>
    {label}
    {#if note}<span class="soft">{note}</span>{/if}
  </summary>
  {#if open}{@render children()}{/if}
</details>

<style>
  summary {
    padding: 3px 0;
    font-weight: 600;
  }
  summary::marker {
    color: var(--text-soft);
  }
  span {
    float: right;
    font-weight: 400;
  }
  details[open] {
    padding-bottom: 6px;
  }
</style>
