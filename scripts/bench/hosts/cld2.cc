// Usage: cld2 TEXT_FILE MILLISECONDS. Prints the microseconds that native CLD2 takes for a line.

#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include <cld2/public/compact_lang_det.h>

int main(int, char** arguments) {
  std::vector<std::string> texts;
  std::ifstream file(arguments[1]);
  for (std::string line; std::getline(file, line);) texts.push_back(line);

  size_t next = 0;
  auto time = [&](double milliseconds) {
    const auto began = std::chrono::steady_clock::now();
    std::chrono::duration<double, std::milli> spent{0};
    size_t calls = 0;
    while (spent.count() < milliseconds) {
      for (int i = 0; i < 50; i++, calls++) {
        const std::string& text = texts[next++ % texts.size()];
        bool reliable;
        CLD2::DetectLanguage(text.c_str(), text.size(), true, &reliable);
      }
      spent = std::chrono::steady_clock::now() - began;
    }
    return 1000 * spent.count() / calls;
  };
  time(std::stod(arguments[2]));  // to warm up
  std::printf("%f\n", time(std::stod(arguments[2])));
}
