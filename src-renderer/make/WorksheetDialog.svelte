<!-- The Print dialog, set up for a class. -->
<script lang="ts">
  import PrintDialog from './PrintDialog.svelte'

  const { onclose }: { onclose: () => void } = $props()
</script>

<PrintDialog purpose="worksheet" {onclose} />
