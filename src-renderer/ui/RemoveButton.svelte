<!-- Removes a row of a list. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import IconButton from './IconButton.svelte'

  const { label, onremove }: { label: string; onremove: () => void } = $props()

  /** The first half of a double click can add or remove a row, and so move this one under the pointer. */
  function onclick({ detail: clicks }: MouseEvent): void {
    if (clicks < 2) onremove()
  }
</script>

<IconButton icon={X} {label} {onclick} />
