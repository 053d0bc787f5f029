// Prints the marks of each keyframe of an animation.
//
//   g++ -std=c++17 print_marks.cpp -ltinyxml2 -o print_marks && ./print_marks ../pip/attack.xml
#include <iostream>

#include "marks.h"

int main(int count, char** args) {
  if (count != 2) {
    std::cerr << "usage: print_marks FILE\n";
    return 2;
  }
  tinyxml2::XMLDocument document;
  if (document.LoadFile(args[1]) != tinyxml2::XML_SUCCESS || !document.RootElement()) {
    std::cerr << args[1] << ": not an animation. " << document.ErrorStr() << '\n';
    return 1;
  }

  int number = 0;
  for (auto* keyframe = document.RootElement()->FirstChildElement(); keyframe;
       keyframe = keyframe->NextSiblingElement()) {
    const keyreel::Marks marks = keyreel::ReadMarks(*keyframe);
    std::cout << "keyframe " << ++number << '\n';
    if (marks.pivot) std::cout << "  pivot " << marks.pivot->x << ',' << marks.pivot->y << '\n';
    for (const auto& [name, x, y, width, height] : marks.boxes) {
      std::cout << "  box " << name << ' ' << x << ',' << y << ' ' << width << 'x' << height << '\n';
    }
    for (const auto& [name, x, y] : marks.points) std::cout << "  point " << name << ' ' << x << ',' << y << '\n';
    for (const auto& [name, value] : marks.events) std::cout << "  event " << name << '=' << value << '\n';
  }
}
