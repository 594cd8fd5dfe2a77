<script lang="ts">
  import { settings } from '../services/settings.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title="Preferences" {onclose}>
  <div class="fields">
    <label for="symbols">Symbols above 9x9</label>
    <select id="symbols" bind:value={settings.symbols}>
      <option value="file">As in the file</option>
      <option value="numbers">Numbers: 1 to 16</option>
      <option value="alphanumeric">Digits, then letters: 1 to G</option>
      <option value="hex">Hexadecimal: 0 to F</option>
      <option value="letters">Letters: A to P</option>
    </select>
    <label class="check">
      <input type="checkbox" bind:checked={settings.cageTints} /> Tint Killer cages
    </label>
    <label class="check">
      <input type="checkbox" bind:checked={settings.showTimer} /> Show the timer
    </label>
  </div>
</Dialog>
