// Gives a YaneuraOu-style engine the two command lines of OpenBench, by typing into its std::cin:
//
//   ENGINE bench
//   ENGINE "genfens N seed S book FILE|None [plies P]" quit
//
// The engine must know `bench HASH THREADS LIMIT default nodes`, `go perft 1`, and a `d` that
// prints a line `sfen ...`. Any other command line goes to it unchanged.

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#undef main
int engine_main(int argc, char* argv[]);

namespace {

// A worker starts a copy on each core, so none may take the default threads and hash.
const std::string kSetup =
    "setoption name Threads value 1\n"
    "setoption name USI_Hash value 16\n"
    "setoption name USI_OwnBook value false\n";

// The count must be the same on every machine, so the limit is in nodes.
const std::string kBench = "bench 16 1 1000000 default nodes\nquit\n";

[[noreturn]] void fail(const std::string& cause) {
  std::fprintf(stderr, "genfens: %s\n", cause.c_str());
  std::_Exit(1);
}

// A worker demands the six fields of Fairy-Stockfish's FEN, in which sente is w.
std::string fairy_fen(const std::string& sfen) {
  std::string board, side, hands, pieces;
  int ply = 1;
  std::istringstream(sfen) >> board >> side >> hands >> ply;
  int count = 0;
  for (char c : hands) {
    if (std::isdigit(c)) {
      count = 10 * count + (c - '0');
    } else if (c != '-') {
      pieces.append(count > 0 ? count : 1, c);
      count = 0;
    }
  }
  return board + "[" + pieces + "] " + (side == "b" ? "w" : "b") + " - - 0 " +
         std::to_string((ply + 1) / 2);
}

// Returns each line of the book as what follows the word `position`.
std::vector<std::string> read_starts(const std::string& book) {
  if (book == "None") return {"startpos"};
  std::vector<std::string> starts;
  std::ifstream file(book);
  for (std::string line; std::getline(file, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    for (std::string prefix : {"\xef\xbb\xbf", "position "}) {
      if (line.rfind(prefix, 0) == 0) line.erase(0, prefix.size());
      line.erase(0, line.find_first_not_of(" \t"));
    }
    if (line.empty() || line[0] == '#') continue;
    if (line.find('[') != std::string::npos) fail(book + " must hold SFENs, not Fairy FENs");
    bool is_bare = line.rfind("sfen", 0) != 0 && line.rfind("startpos", 0) != 0;
    starts.push_back(is_bare ? "sfen " + line : line);
  }
  if (starts.empty()) fail("no opening can be read from " + book);
  return starts;
}

// The engine's input while it plays random moves from random lines of a book.
class Genfens : public std::streambuf {
 public:
  std::stringbuf replies;

  explicit Genfens(const std::string& command) {
    std::istringstream words(command);
    std::string book = "None";
    unsigned long long seed = 0;
    for (std::string key; words >> key;) {
      bool known = (key == "genfens" && words >> wanted_) || (key == "seed" && words >> seed) ||
                   (key == "book" && words >> book) || (key == "plies" && words >> plies_);
      if (!known) fail("expected genfens N seed S book FILE|None [plies P]");
    }
    random_.seed(seed);
    starts_ = read_starts(book);
    type(kSetup + "isready\n" + ask_about(new_start()));
  }

  // An engine may quit over a bad opening, and what it says of that is among the replies.
  void require_finished() const {
    std::string said = replies.str();
    size_t ready = said.find("readyok\n");
    if (wanted_ > 0) fail_on_start(ready == std::string::npos ? said : said.substr(ready + 8));
  }

 private:
  [[noreturn]] void fail_on_start(const std::string& said) const {
    fail("the engine gave up on \"" + start_ + "\". It said:\n" + said);
  }

  // The engine asks for more input once it has answered all that came before.
  int_type underflow() override {
    if (wanted_ <= 0) return traits_type::eof();
    std::string position = next_position();
    type(wanted_ > 0 ? ask_about(position) : "quit\n");
    return traits_type::to_int_type(input_[0]);
  }

  std::string next_position() {
    std::vector<std::string> moves;
    std::string sfen;
    std::istringstream lines(replies.str());
    replies.str("");
    for (std::string line; std::getline(lines, line);) {
      // Older YaneuraOu goes on from the position before such a move.
      if (line.find("Illegal") != std::string::npos) fail_on_start(line);
      size_t colon = line.find(':');
      if (line.rfind("sfen ", 0) == 0) sfen = line.substr(5);
      if ((colon == 4 || colon == 5) && line.substr(colon) == ": 1") {
        moves.push_back(line.substr(0, colon));
      }
    }
    if (sfen.empty()) fail("the engine's d printed no sfen line");
    if (moves.empty()) return new_start();
    if (played_++ < plies_) return "sfen " + sfen + " moves " + pick(moves);
    std::printf("info string genfens %s\n", fairy_fen(sfen).c_str());
    std::fflush(stdout);
    wanted_--;
    return new_start();
  }

  std::string new_start() {
    played_ = 0;
    return start_ = pick(starts_);
  }

  const std::string& pick(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
  }

  static std::string ask_about(const std::string& position) {
    return "position " + position + "\ngo perft 1\nd\n";
  }

  void type(const std::string& commands) {
    input_ = commands;
    setg(input_.data(), input_.data(), input_.data() + input_.size());
  }

  std::mt19937_64 random_;
  std::vector<std::string> starts_;
  std::string start_;
  std::string input_;
  long wanted_ = 0;
  int plies_ = 8;
  int played_ = 0;
};

}  // namespace

int main(int argc, char* argv[]) {
  std::string command = argc > 1 ? argv[1] : "";
  // The streams outlive main, so their buffers are never freed.
  if (argc == 2 && command == "bench") {
    std::cin.rdbuf(new std::stringbuf(kSetup + kBench));
  } else if (command.rfind("genfens ", 0) == 0) {
    static auto* genfens = new Genfens(command);
    std::atexit([] { genfens->require_finished(); });
    std::cin.rdbuf(genfens);
    std::cout.rdbuf(&genfens->replies);
  } else {
    return engine_main(argc, argv);
  }
  return engine_main(1, argv);
}
