package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.statements.Variant;
import java.util.Optional;

/**
 * A setting that changes plans.
 *
 * @param chance how often a variant has it
 * @param requires the setting without which it does nothing
 */
public record Switch(Variant.Setting setting, double chance, Optional<Variant.Setting> requires) {
  static Switch of(String name, String value, double chance) {
    return new Switch(new Variant.Setting(name, value), chance, Optional.empty());
  }

  static Switch off(String name, double chance) {
    return of(name, "off", chance);
  }

  Switch under(Switch other) {
    return new Switch(setting, chance, Optional.of(other.setting));
  }
}
