<!-- Two whole numbers, from one to the other. -->
<script lang="ts">
  interface Props {
    labels: readonly [from: string, to: string]
    from: number | undefined
    to: number | undefined
    min: number
    max: number
    placeholder?: string
    /** Words after the second number. */
    suffix?: string
  }

  let { labels, from = $bindable(), to = $bindable(), suffix, ...rest }: Props = $props()
</script>

<div>
  <input type="number" aria-label={labels[0]} {...rest} bind:value={from} />
  to
  <input type="number" aria-label={labels[1]} {...rest} bind:value={to} />
  {suffix}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
