// Stands in for a YaneuraOu-style engine in the check of openbench/engine. It knows one move.

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

int main(int, char*[]) {
  std::string threads = "4", sfen;
  for (std::string line; std::getline(std::cin, line) && line != "quit";) {
    if (line == "usi") {
      std::cout << "usiok\n";
    } else if (line.rfind("setoption name Threads value ", 0) == 0) {
      threads = line.substr(line.rfind(' ') + 1);
    } else if (line.rfind("bench ", 0) == 0 && line.find(" nodes") != std::string::npos) {
      std::string limit;
      std::istringstream(line) >> limit >> limit >> limit >> limit;
      std::cout << "Nodes searched: " << limit << " with " << threads << " thread\n";
    } else if (line == "position sfen 4k4/9/9/9/9/9/9/9/4K4 b R12p 4 moves 5i5h") {
      sfen = "4k4/9/9/9/9/9/9/4K4/9 w R12p 5";
    } else if (line.find(" moves ") != std::string::npos) {
      std::cout << "info string no such move\n";
      std::exit(1);
    } else if (line.rfind("position sfen ", 0) == 0) {
      sfen = line.substr(14);
    } else if (line == "go perft 1") {
      std::cout << "5i5h: 1\n\nNodes searched: 1\n";
    } else if (line == "d") {
      std::cout << "sfen " << sfen << "\n";
    }
  }
  return 0;
}
