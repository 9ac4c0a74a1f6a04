package kisen.usi;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kisen.game.TimeControl;
import kisen.shogi.ImpasseRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionPlanTest {
  private static final TimeControl TIMED = new TimeControl.Fischer(ofSeconds(10), ofMillis(100), 0);
  private static final TimeControl NODES = new TimeControl.Nodes(1);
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
    var plan = new OptionPlan(Engines.config(TIMED, false, option), PLAIN, ImpasseRule.POINTS_27);

    assertThat(plan.commands()).containsExactly(command);
    if (warning.isEmpty()) {
      assertThat(plan.warnings()).isEmpty();
    } else {
      assertThat(plan.warnings()).singleElement().asString().contains(warning);
    }
  }

  @Test
  void fitsTheEngineToTheRefereeAndALocalPipe() {
    var plan = new OptionPlan(Engines.config(TIMED, false), LIKE_YANEURAOU, ImpasseRule.POINTS_24);

    assertThat(plan.commands())
        .containsExactly(
            "setoption name USI_Ponder value false",
            "setoption name EnteringKingRule value CSARule24",
            "setoption name NetworkDelay value 0",
            "setoption name MinimumThinkingTime value 1000");
    assertThat(plan.handicapCommand())
        .isEqualTo("setoption name EnteringKingRule value CSARule24H");
  }

  @Test
  void leavesAloneWhatTheUserSetAndClocksThatDoNotRun() {
    EngineConfig config = Engines.config(NODES, true, "enteringkingrule=CSARule27");
    var plan = new OptionPlan(config, LIKE_YANEURAOU, ImpasseRule.POINTS_24);

    assertThat(plan.automatic()).containsExactly(new Setting("USI_Ponder", "true"));
    assertThat(plan.commands()).endsWith("setoption name EnteringKingRule value CSARule27");
    assertThat(plan.handicapCommand()).isNull();
  }

  @Test
  void warnsWhenTheEngineLacksTheRefereesRule() {
    var plan = new OptionPlan(Engines.config(NODES, false), LIKE_YANEURAOU, ImpasseRule.TRY);

    assertThat(plan.warnings()).singleElement().asString().contains("EnteringKingRule=TryRule");
  }
}
