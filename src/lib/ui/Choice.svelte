<script lang="ts">
  interface Props {
    label: string;
    value: string;
    /** Each is a value and its wording. */
    options: readonly (readonly [string, string])[];
    /** For a panel's heading: no frame, and the label is only read aloud. */
    quiet?: boolean;
    onchoose: (value: string) => void;
  }

  let { label, value, options, quiet = false, onchoose }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={{ unseen: quiet }}>{label}</label>
  <select
    {id}
    class={{ quiet }}
    title={quiet ? label : undefined}
    {value}
    onchange={({ currentTarget: select }) => {
      onchoose(select.value);
      // A choice that was refused must not stay on show.
      select.value = value;
    }}
  >
    {#each options as [option, wording] (option)}<option value={option}>{wording}</option>{/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
  }
  label {
    color: var(--muted);
    white-space: nowrap;
  }
  select {
    min-width: 0;
  }
  select:not(.quiet) {
    width: var(--field-width, 9.5em);
  }
  .quiet {
    field-sizing: content;
  }
</style>
