<!-- A mark of the board in small, as the legend for the words beside it. -->
<script lang="ts">
  const { mark }: { mark: 'settled' | 'spare' | 'odd' | 'gap' } = $props()
</script>

<span class={mark} aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    box-sizing: border-box;
    width: 12px;
    height: 12px;
    margin: 0 8px -1px 1px;
  }
  .settled {
    border: 1.5px solid var(--placed);
    border-radius: 3px;
  }
  .spare {
    border: 1.5px solid var(--fin);
    border-radius: 50%;
  }
  .odd {
    background: var(--warning);
    clip-path: polygon(0 0, 100% 0, 100% 100%);
  }
  .gap {
    background: var(--warning);
    opacity: 0.25;
  }
</style>
