package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagFilesTest {
  @TempDir Path folder;

  private List<String> words(String typed) {
    return FlagLayers.merge(FlagFiles.expand(Arena.words(typed), folder));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text.replace('|', '\n'));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, ''", "UTF-8, \uFEFF", "UTF-16LE, \uFEFF", "UTF-16BE, \uFEFF"})
  void readsFilesAsPeopleSaveThem(String encoding, String mark) throws IOException {
    String text =
        """
        # It's the "long" test
        -engine cmd=C:\\Users\\O'Brien\\e.exe name=やねうら王#2\u3000\\
        \targs="-jar 'a b.jar'" 'option.Own Book=false'  # no book

        dir="D:\\my engines\\" @@home -event ""\
        """;
    Files.write(
        folder.resolve("f"),
        (mark + text.replace("\n", "\r\n")).getBytes(Charset.forName(encoding)));

    assertThat(words("@f"))
        .containsExactly(
            "-engine",
            "cmd=C:\\Users\\O'Brien\\e.exe",
            "name=やねうら王#2",
            "args=-jar 'a b.jar'",
            "option.Own Book=false",
            "dir=D:\\my engines\\",
            "@home",
            "-event",
            "");
  }

  @ParameterizedTest(name = "{1} with {0}")
  @CsvSource({
    "cmd=a nodes=5, -engine name=x @f -rounds 1, -engine name=x cmd=a nodes=5 -rounds 1",
    "-rounds 5 -srand -3, -rounds 9 @f -srand 1, -rounds 9 -srand 1",
    "-concurrency 4, resume @f run.jsonl -concurrency 2, resume run.jsonl -concurrency 2",
    "-sprt elo0=0 elo1=5, @f -sprt elo1=2, -sprt elo0=0 -sprt elo1=2",
    "-sprt elo0=0 elo1=5, @f elo1=2, -sprt elo0=0 elo1=2",
    "-pgnout file=a pv=true -repeat, @f -pgnout b -games 1, -pgnout pv=true -pgnout b -games 1",
    "-sprt elo0=0, @f -sprt elo0=1, -sprt elo0=1",
    "-event a=b, @f -event c=d, -event c=d",
    "-each tc=1 option.Hash=1 dir=d, @f -each nodes=2 option.USI_Hash=2, -each dir=d -each nodes=2 option.USI_Hash=2",
    "tc=1 cmd=a, -engine @f st=2 -engine @f, -engine cmd=a st=2 -engine tc=1 cmd=a",
    "-each tc=inf nodes=1, @f -engine st=2 -engine, -engine st=2 -engine tc=inf nodes=1",
    "-engine tc=1 -engine -each tc=2, @f, -engine tc=1 -engine tc=2",
    "-engine tc=1 cmd=a, @f -each tc=2, -engine cmd=a -each tc=2",
    "-rounds 1, -engine tc=1 -each tc=2 @f, -engine tc=1 -each tc=2 -rounds 1",
    "-rounds 1, @f @g, -rounds 2 -wait 2",
    "-rounds 1 @g, @f, -rounds 1 -wait 2"
  })
  void whatIsTypedOrMoreSpecificWins(String file, String typed, String merged) throws IOException {
    write("f", file);
    write("g", "-rounds 2 -wait 2");

    assertThat(words(typed)).isEqualTo(Arena.words(merged));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "-rounds 2|-concurrency many, 'f, line 2: -concurrency many: expected'",
    "||-roudns 2, 'f, line 3: Unknown flag -roudns'",
    "-each|option.A=1|timemargin=soon, 'f, line 3: -engine 1 (with -each) timemargin=soon'",
    "-sprt elo0=0|elo1=5 alhpa=1, 'f, line 2: -sprt has no key alhpa='",
    "-wait 1|-wait 2, 'f, line 2: -wait 2: -wait is already given'",
    "|-event \"night, 'f, line 2: a quote is not closed'",
    "\u2013rounds 2, 'f, line 1: it has a typographic dash'",
    "|@f, 'f, line 2: @f includes itself'",
    "@missing, 'f, line 1: Cannot read the file of flags'"
  })
  void anErrorNamesTheFileAndLine(String file, String message) throws IOException {
    write("f", file);

    Kisen run = Kisen.run(folder, Arena.words("-engine -engine -each cmd=e nodes=1 @f"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("Error: " + message);
  }

  @Test
  void aFileInAnotherEncodingIsRefusedUnlessOnlyItsCommentsShowThat() throws IOException {
    Charset shiftJis = Charset.forName("windows-31j");
    Files.write(folder.resolve("comment"), "-rounds 2 # 長時間".getBytes(shiftJis));
    Files.write(folder.resolve("name"), "-event 長時間".getBytes(shiftJis));

    assertThat(words("@comment")).containsExactly("-rounds", "2");
    assertThat(Kisen.run(folder, "@name").err()).contains("name, line 1: it is not " + UTF_8);
  }
}
