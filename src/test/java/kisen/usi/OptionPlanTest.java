package kisen.usi;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kisen.book.Opening;
import kisen.game.GameRules;
import kisen.game.TimeControl;
import kisen.shogi.Handicap;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Sfen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionPlanTest {
  private static final TimeControl TIMED = new TimeControl.Fischer(ofSeconds(10), ofMillis(100), 0);
  private static final TimeControl NODES = new TimeControl.Nodes(1);
  private static final Opening TWO_PIECES = Opening.parse(Handicap.TWO_PIECES.sfen());
  private static final EngineIdentity LIKE_YANEURAOU =
      Engines.identity(
          "USI_Ponder type check default true",
          "EnteringKingRule type combo default CSARule27 var CSARule24 var CSARule24H var CSARule27",
          "NetworkDelay type spin default 120 min 0 max 10000",
          "MinimumThinkingTime type spin default 2000 min 1000 max 100000");
  private static final EngineIdentity PLAIN =
      Engines.identity(
          "USI_Hash type spin default 16 min 1 max 1024",
          "Own Book type check default false",
          "Clear Hash type button",
          "Style type combo default Solid var Solid var Wild One",
          "EvalDir type string default eval");

  @Test
  void readsDeclarationsAsEnginesWriteThem() {
    assertThat(
            UsiOption.parse(
                "option name Nodes Limit type spin default 0 min -1 max 9223372036854775807"))
        .isEqualTo(new UsiOption("Nodes Limit", "spin", "0", -1, Long.MAX_VALUE, List.of()));
    assertThat(UsiOption.parse("option name A type filename default my max net.bin").defaultValue())
        .isEqualTo("my max net.bin");
    assertThat(UsiOption.parse("option name A type string default <empty>").defaultValue())
        .isEmpty();
    assertThat(UsiOption.parse("option name A type string default").defaultValue()).isEmpty();
    assertThat(UsiOption.parse("option name A")).isNull();
    assertThat(UsiOption.parse("option name type check")).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "Mode type combo default default var min var default var max, Mode, default, min|default|max",
    "Mode type combo default var var var var max depth, Mode, var, var|max depth",
    "Mode type combo default var a var b, Mode, '', a|b",
    "Mode type combo var a var b default b, Mode, b, a|b",
    "Mode type combo default use default var use default, Mode, use default, use default",
    "Search type type combo default type var type, Search type, type, type",
    "type type check default true, type, true, ''"
  })
  void aKeywordMayBeAValueOrPartOfAName(String line, String name, String value, String choices) {
    UsiOption option = UsiOption.parse("option name " + line);

    assertThat(List.of(option.name(), option.defaultValue(), String.join("|", option.choices())))
        .containsExactly(name, value, choices);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "Hash=64, setoption name USI_Hash value 64, ''",
    "own book=TRUE, setoption name Own Book value true, ''",
    "Clear Hash=true, setoption name Clear Hash, ''",
    "Style=wild one, setoption name Style value Wild One, ''",
    "EvalDir=, setoption name EvalDir value <empty>, ''",
    "USI_Ponder=false, setoption name USI_Ponder value false, ''",
    "USI_Hash=1025, setoption name USI_Hash value 1025, from 1 to 1024",
    "USI_Hash=big, setoption name USI_Hash value big, from 1 to 1024",
    "Own Book=1, setoption name Own Book value 1, true or false",
    "Style=Tame, setoption name Style value Tame, 'one of Solid, Wild One'",
    "Thraeds=2, setoption name Thraeds value 2, declares no option \"Thraeds\"",
  })
  void sendsWhatTheUserSetAndWarnsOfDoubts(String option, String command, String warning) {
    var plan = plan(Engines.config(TIMED, false, option), PLAIN, ImpasseRule.POINTS_27);

    assertThat(plan.commands()).containsExactly(command);
    if (warning.isEmpty()) {
      assertThat(plan.warnings()).isEmpty();
    } else {
      assertThat(plan.warnings()).singleElement().asString().contains(warning);
    }
  }

  @Test
  void fitsTheEngineToTheRefereeAndALocalPipe() {
    var plan = plan(Engines.config(TIMED, false), LIKE_YANEURAOU, ImpasseRule.POINTS_24);

    assertThat(plan.commands())
        .containsExactly(
            "setoption name USI_Ponder value false",
            "setoption name EnteringKingRule value CSARule24",
            "setoption name NetworkDelay value 0",
            "setoption name MinimumThinkingTime value 1000");
    assertThat(plan.forOpening(TWO_PIECES))
        .containsExactly(new Setting("EnteringKingRule", "CSARule24H"));
  }

  @Test
  void leavesAloneWhatTheUserSetAndClocksThatDoNotRun() {
    EngineConfig config = Engines.config(NODES, true, "enteringkingrule=CSARule27");
    var plan = plan(config, LIKE_YANEURAOU, ImpasseRule.POINTS_24);

    assertThat(plan.automatic()).containsExactly(new Setting("USI_Ponder", "true"));
    assertThat(plan.commands()).endsWith("setoption name EnteringKingRule value CSARule27");
    assertThat(plan.forOpening(TWO_PIECES)).isEmpty();
  }

  @Test
  void namesEachFormOfTheRuleThatItMaySend() {
    var plan = plan(Engines.config(NODES, false), LIKE_YANEURAOU, ImpasseRule.POINTS_24);
    var plain = plan(Engines.config(NODES, false), LIKE_YANEURAOU, ImpasseRule.POINTS_27);

    assertThat(plan.automatic())
        .map(plan::describe)
        .containsExactly(
            "option.USI_Ponder=false",
            "option.EnteringKingRule=CSARule24 (CSARule24H in handicap games)");
    assertThat(plain.automatic())
        .map(plain::describe)
        .endsWith("option.EnteringKingRule=CSARule27");
  }

  @Test
  void tellsAnEngineToPonderThoughItDeclaresNoSuchOption() {
    EngineConfig overruled = Engines.config(NODES, true, "USI_Ponder=false");

    assertThat(plan(Engines.config(NODES, true), PLAIN, ImpasseRule.OFF).commands())
        .containsExactly("setoption name USI_Ponder value true");
    assertThat(plan(Engines.config(NODES, false), PLAIN, ImpasseRule.OFF).commands()).isEmpty();
    assertThat(plan(overruled, PLAIN, ImpasseRule.OFF).commands())
        .containsExactly("setoption name USI_Ponder value false");
  }

  @Test
  void warnsWhenTheEngineLacksTheRefereesRule() {
    var plan = plan(Engines.config(NODES, false), LIKE_YANEURAOU, ImpasseRule.TRY);

    assertThat(plan.warnings()).singleElement().asString().contains("EnteringKingRule=TryRule");
  }

  @Test
  void givesAperyItsTime() {
    EngineIdentity apery =
        Engines.identity(
            "Byoyomi_Margin type spin default 500 min 0 max 2147483647",
            "Time_Margin type spin default 4500 min 0 max 2147483647");

    assertThat(plan(Engines.config(TIMED, false), apery, ImpasseRule.OFF).automatic())
        .containsExactly(new Setting("Time_Margin", "50"), new Setting("Byoyomi_Margin", "10"));
  }

  @ParameterizedTest(name = "training data: {0}, adjudication: {1}")
  @CsvSource({"false, false, 0", "true, false, 1", "false, true, 1"})
  void asksForEveryScoreWhereScoresAreUsed(boolean data, boolean adjudicates, int commands) {
    var resign = adjudicates ? new GameRules.ResignRule(3, 2000, false) : null;
    var rules = new GameRules(ImpasseRule.OFF, 512, null, resign);
    var plan =
        new OptionPlan(
            KnownOptions.forGames(Engines.config(NODES, false), rules, data),
            Engines.identity("PvInterval type spin default 300 min 0 max 100000"));

    assertThat(plan.commands())
        .hasSize(commands)
        .allMatch("setoption name PvInterval value 0"::equals);
  }

  /** The opening ends with ply 12, so 40 plies more end with ply 52. */
  @ParameterizedTest(name = "{0} at -maxmoves {1}, given as {2}")
  @CsvSource({
    "MaxMovesToDraw, 40, , 52",
    "Draw_Ply, 40, , 52",
    "MaxMovesToDraw, 40, 40, 52",
    "MaxMovesToDraw, 40, 320, ",
    "MaxMovesToDraw, 2147483647, , 100000"
  })
  void countsTheDrawPlyFromTheOpeningsEnd(String name, int maxPlies, String given, String sent) {
    String[] options = given == null ? new String[0] : new String[] {name + "=" + given};
    var rules = new GameRules(ImpasseRule.OFF, maxPlies, null, null);
    var plan =
        new OptionPlan(
            KnownOptions.forGames(Engines.config(NODES, false, options), rules, false),
            Engines.identity(name + " type spin default 256 min 0 max 100000"));
    Opening opening = Opening.parse("sfen " + Sfen.START.replace(" 1", " 11") + " moves 7g7f 3c3d");

    assertThat(plan.forOpening(opening))
        .isEqualTo(sent == null ? List.of() : List.of(new Setting(name, sent)));
  }

  private static OptionPlan plan(EngineConfig config, EngineIdentity identity, ImpasseRule rule) {
    var rules = new GameRules(rule, 512, null, null);
    return new OptionPlan(KnownOptions.forGames(config, rules, false), identity);
  }
}
