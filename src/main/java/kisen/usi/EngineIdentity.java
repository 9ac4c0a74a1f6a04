package kisen.usi;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an engine says of itself in the handshake.
 *
 * @param name its {@code id name}, or empty if it gave none
 * @param unreadOptions the declarations that lack a name or a type
 */
public record EngineIdentity(String name, List<UsiOption> options, List<String> unreadOptions) {
  private static final String USI_PREFIX = "USI_";
  private static final String ID_NAME = "id name ";

  /**
   * Finds an option whatever its case. {@code Hash} and {@code USI_Hash} stand for each other where
   * only one is declared, as do {@code Ponder} and {@code USI_Ponder}.
   */
  public @Nullable UsiOption option(String wanted) {
    UsiOption exact = named(wanted);
    if (exact != null) {
      return exact;
    }
    for (String plain : List.of("Hash", "Ponder")) {
      if (wanted.equalsIgnoreCase(plain)) {
        return named(USI_PREFIX + plain);
      }
      if (wanted.equalsIgnoreCase(USI_PREFIX + plain)) {
        return named(plain);
      }
    }
    return null;
  }

  /** Returns the value that an option has in play: as it is set, else the default, else null. */
  public @Nullable String valueInPlay(String wanted, EngineConfig config) {
    UsiOption option = option(wanted);
    String set = option == null ? config.option(wanted) : setTo(option, config);
    return set != null || option == null ? set : option.defaultValue();
  }

  /** Returns what the user set an option to, under either of its names. */
  public @Nullable String setByUser(UsiOption option, EngineConfig config) {
    return lastValue(option, config.options());
  }

  /** Returns what the user set an option to, or else kisen. */
  @Nullable String setTo(UsiOption option, EngineConfig config) {
    String given = setByUser(option, config);
    return given != null ? given : lastValue(option, config.defaults());
  }

  private @Nullable String lastValue(UsiOption option, List<Setting> settings) {
    String value = null;
    for (Setting setting : settings) {
      if (option.equals(option(setting.name()))) {
        value = setting.value();
      }
    }
    return value;
  }

  /** Returns the lines of the handshake that decide which options are sent, and how. */
  public List<String> linesUsedBy(EngineConfig config) {
    var used = new LinkedHashSet<>(List.of(ID_NAME + name));
    for (List<Setting> settings : List.of(config.defaults(), config.options())) {
      for (Setting setting : settings) {
        UsiOption option = option(setting.name());
        if (option != null) {
          used.add(option.declaration());
        }
      }
    }
    return List.copyOf(used);
  }

  /** Reads what {@link #linesUsedBy} gave. */
  static EngineIdentity of(List<String> lines) {
    String name = "";
    var options = new ArrayList<UsiOption>();
    for (String line : lines) {
      UsiOption option = line.startsWith("option ") ? UsiOption.parse(line) : null;
      if (option != null) {
        options.add(option);
      } else if (line.startsWith(ID_NAME)) {
        name = line.substring(ID_NAME.length());
      }
    }
    return new EngineIdentity(name, options, List.of());
  }

  /** Tells whether the handshake had bytes that are no text in the engine's encoding. */
  public boolean isGarbled() {
    return (name + options).contains("\uFFFD");
  }

  /** Returns how many threads the engine searches with. */
  public int threads(EngineConfig config) {
    String threads = valueInPlay("Threads", config);
    return (int) Math.max(1, Math.min(4096, UsiOption.number(threads == null ? "" : threads, 1)));
  }

  private @Nullable UsiOption named(String wanted) {
    for (UsiOption option : options) {
      if (option.name().equalsIgnoreCase(wanted)) {
        return option;
      }
    }
    return null;
  }
}
