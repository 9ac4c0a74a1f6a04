package kisen.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Settles which words count where typed flags, files of flags and defaults set the same thing. */
final class FlagLayers {
  private static final String ENGINE = "-engine";
  private static final String EACH = "-each";

  /** These take free text, in which an equals sign makes no key. */
  private static final Set<String> TEXT_FLAGS = Set.of("-event", "-site", "-journal");

  private final List<FlagUse> uses = new ArrayList<>();

  /** A flag, and the words up to the next. */
  private record FlagUse(FlagWord flag, List<FlagWord> words) {
    boolean is(String name) {
      return flag.text().equals(name);
    }

    /** Returns one name for the flags that mean the same. */
    String name() {
      return is("-repeat") ? "-games" : is("-cpu-affinity") ? "-use-affinity" : flag.text();
    }
  }

  private FlagLayers(List<FlagWord> words) {
    for (FlagWord word : words) {
      if (uses.isEmpty() || word.text().matches("--?[a-zA-Z].*")) {
        uses.add(new FlagUse(word, new ArrayList<>()));
      } else {
        uses.get(uses.size() - 1).words.add(word);
      }
    }
  }

  /** Returns the words that count. Those of one rank all stay, even if they conflict. */
  static List<String> merge(List<FlagWord> words) {
    if (words.stream().allMatch(word -> word.rank() == FlagWord.TYPED)) {
      return words.stream().map(FlagWord::text).toList();
    }
    var layers = new FlagLayers(words);
    Set<FlagUse> hadWords = Collections.newSetFromMap(new IdentityHashMap<>());
    layers.uses.stream()
        .filter(use -> !use.is(ENGINE) && !use.words.isEmpty())
        .forEach(hadWords::add);
    var byFlag = new HashMap<String, List<FlagUse>>();
    for (FlagUse use : layers.uses) {
      if (use.is(ENGINE)) {
        dropOutrankedKeys(List.of(use));
      } else {
        byFlag.computeIfAbsent(use.name(), flag -> new ArrayList<>()).add(use);
      }
    }
    var leastRanks = new HashMap<String, Integer>();
    byFlag.forEach(
        (flag, same) -> {
          if (takesKeys(flag, same)) {
            dropOutrankedKeys(same);
          } else {
            same.forEach(use -> leastRanks.merge(flag, use.flag.rank(), Math::max));
          }
        });
    layers.settleEngines();
    return layers.texts(leastRanks, hadWords);
  }

  private static boolean takesKeys(String flag, List<FlagUse> same) {
    return !flag.startsWith("--")
        && !TEXT_FLAGS.contains(flag)
        && same.stream().flatMap(use -> use.words.stream()).anyMatch(FlagLayers::hasKey);
  }

  private static void dropOutrankedKeys(List<FlagUse> same) {
    var best = new HashMap<String, Integer>();
    for (FlagUse use : same) {
      use.words.forEach(word -> best.merge(key(use, word), word.rank(), Math::max));
    }
    for (FlagUse use : same) {
      use.words.removeIf(word -> word.rank() < best.getOrDefault(key(use, word), word.rank()));
    }
  }

  /** A typed -each wins over an engine's word from a file, and any engine's over a file's -each. */
  private void settleEngines() {
    List<FlagUse> engines = uses.stream().filter(use -> use.is(ENGINE)).toList();
    List<List<String>> ownKeys =
        engines.stream()
            .map(engine -> engine.words.stream().map(word -> key(engine, word)).toList())
            .toList();
    for (FlagUse each : uses.stream().filter(use -> use.is(EACH)).toList()) {
      for (FlagWord common : List.copyOf(each.words)) {
        String key = key(each, common);
        if (common.rank() == FlagWord.TYPED) {
          for (FlagUse engine : engines) {
            engine.words.removeIf(
                own -> own.rank() < common.rank() && key(engine, own).equals(key));
          }
        } else if (ownKeys.stream().anyMatch(keys -> keys.contains(key))) {
          each.words.remove(common);
          for (int i = 0; i < engines.size(); i++) {
            if (!ownKeys.get(i).contains(key)) {
              engines.get(i).words.add(common);
            }
          }
        }
      }
    }
  }

  /** An outranked flag goes with its own words. What was typed after its file stays. */
  private List<String> texts(Map<String, Integer> leastRanks, Set<FlagUse> hadWords) {
    var texts = new ArrayList<String>();
    for (FlagUse use : uses) {
      boolean counts = use.flag.rank() >= leastRanks.getOrDefault(use.name(), FlagWord.DEFAULT);
      if (counts && !(hadWords.contains(use) && use.words.isEmpty())) {
        texts.add(use.flag.text());
      }
      for (FlagWord word : use.words) {
        if (counts || word.rank() != use.flag.rank()) {
          texts.add(word.text());
        }
      }
    }
    return texts;
  }

  private static boolean hasKey(FlagWord word) {
    return word.text().contains("=");
  }

  /** Returns what a word sets. An engine has one time control, under any of its keys. */
  private static String key(FlagUse use, FlagWord word) {
    String key = word.text().split("=", 2)[0];
    if (!use.is(ENGINE) && !use.is(EACH)) {
      // An output's file may be named without its key.
      return !hasKey(word) || key.equals("dir") ? "file" : key;
    }
    return TimeControls.KEYS.contains(key)
        ? "tc"
        : key.toLowerCase(Locale.ROOT).replaceFirst("^option\\.usi_(hash|ponder)$", "option.$1");
  }
}
