<script lang="ts">
  import { settings } from '../services/settings.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const SWITCHES = [
    ['showConflicts', 'Warn when a digit of yours breaks a rule'],
    ['showLighting', 'Light the selected cell’s row, column, box and digit'],
    ['showTimer', 'Show the timer'],
    ['cageTints', 'Tint Killer cages'],
  ] as const
</script>

<Dialog title="Preferences" {onclose}>
  <div class="switches">
    {#each SWITCHES as [setting, label] (setting)}
      <label class="check">
        <input type="checkbox" bind:checked={settings[setting]} />
        {label}
      </label>
    {/each}
  </div>
  <div class="fields">
    <label for="symbols">Symbols above 9x9</label>
    <select id="symbols" bind:value={settings.symbols}>
      <option value="file">As in the file</option>
      <option value="numbers">Numbers: 1 to 16</option>
      <option value="alphanumeric">Digits, then letters: 1 to G</option>
      <option value="hex">Hexadecimal: 0 to F</option>
      <option value="letters">Letters: A to P</option>
    </select>
  </div>
</Dialog>

<style>
  .switches {
    display: grid;
    gap: 10px;
    margin-bottom: 16px;
  }
</style>
