// Reads the pivot, boxes, points and events that Keyreel stores in a <Keyframe>.
// Copy this file into your game, and call ReadMarks where your loader reads each keyframe.
#pragma once

#include <tinyxml2.h>

#include <optional>
#include <string>
#include <vector>

namespace keyreel {

// Every position is in pixels from the keyframe's top left, with y down.
struct Pivot {
  float x, y;
};

struct Box {
  std::string name;
  float x, y, width, height;
};

struct Point {
  std::string name;
  float x, y;
};

// Fire it when its keyframe begins.
struct Event {
  std::string name, value;
};

struct Marks {
  std::optional<Pivot> pivot;
  std::vector<Box> boxes;  // Names may repeat: a keyframe can have two "hit" boxes.
  std::vector<Point> points;
  std::vector<Event> events;
};

inline Marks ReadMarks(const tinyxml2::XMLElement& keyframe) {
  Marks marks;
  if (keyframe.Attribute("PivotX") || keyframe.Attribute("PivotY")) {
    marks.pivot = Pivot{keyframe.FloatAttribute("PivotX"), keyframe.FloatAttribute("PivotY")};
  }
  for (auto* child = keyframe.FirstChildElement(); child; child = child->NextSiblingElement()) {
    const auto number = [child](const char* name) { return child->FloatAttribute(name); };
    const auto text = [child](const char* name) {
      const char* value = child->Attribute(name);
      return std::string(value ? value : "");
    };
    const std::string kind = child->Name();
    if (kind == "Box") {
      marks.boxes.push_back({text("Name"), number("X"), number("Y"), number("Width"), number("Height")});
    } else if (kind == "Point") {
      marks.points.push_back({text("Name"), number("X"), number("Y")});
    } else if (kind == "Event") {
      marks.events.push_back({text("Name"), text("Value")});
    }
  }
  return marks;
}

}  // namespace keyreel
