<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { CommandId } from '../../src-shared/commands'
  import { runCommand, withKey } from '../services/commands'

  interface Props extends Omit<HTMLButtonAttributes, 'command'> {
    icon: Component<{ size?: number }>
    label: string
    /** Run on a click, and named in the tooltip by its key. */
    command?: CommandId
  }

  const { icon: Icon, label, command, ...rest }: Props = $props()
</script>

<button
  type="button"
  class="icon"
  aria-label={label}
  title={command ? withKey(label, command) : label}
  onclick={() => command && runCommand(command)}
  {...rest}
>
  <Icon size={16} />
</button>
