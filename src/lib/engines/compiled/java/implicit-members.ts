// The members that Java gives a record or an enum, as the text that a programmer would have written.

/** `declared` has each component with its type. The constructor comes first. */
export const recordMembers = (
  name: string,
  components: readonly string[],
  declared: readonly string[],
): string => `
  ${name}(${declared.join(', ')}) { ${components.map((each) => `this.${each} = ${each};`).join(' ')} }
  ${declared.map((each, index) => `${each.replace('...', '[]')}() { return ${components[index]}; }`).join(' ')}
  boolean equals(Object $other) {
    return $other instanceof ${name} $that ${components.map((each) => `&& $equal(${each}, $that.${each})`).join(' ')};
  }
  int hashCode() { return ${components.reduce((sum, each) => `31 * (${sum}) + $hash(${each})`, '0')}; }
  String toString() { return "${name}[${components.map((each) => `${each}=" + ${each} + "`).join(', ')}]"; }`;

export const enumMembers = (name: string, constants: readonly string[]): string => `
  static ${name}[] values() { return new ${name}[] { ${constants.join(', ')} }; }
  static ${name} valueOf(String $name) {
    for (${name} $each : values()) if ($each.name().equals($name)) return $each;
    throw new IllegalArgumentException("No enum constant " + values()[0].getClass().getName().replace('$', '.') + "." + $name);
  }`;
