<!-- Opens a technique's lesson. In a list it is only an icon, which its row shows when pointed at. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { techniqueName } from '../services/catalogue'
  import { openGuide } from '../services/guide.svelte'

  interface Props extends HTMLButtonAttributes {
    technique: TechniqueId
    text?: string
    onopen?: () => void
  }

  const { technique, text, onopen, ...rest }: Props = $props()
  const label = $derived(`Learn ${techniqueName(technique)}`)

  function open(event: MouseEvent): void {
    event.stopPropagation()
    onopen?.()
    openGuide(technique)
  }
</script>

<button
  type="button"
  class="quiet lesson"
  aria-label={label}
  title={label}
  onclick={open}
  {...rest}
>
  <BookOpen size={14} />{text}
</button>

<style>
  button.lesson {
    gap: 4px;
    height: 24px;
    padding: 0 5px;
  }
</style>
