// A stand-in for the engine that the code of docs/your-game.md calls. It prints what it is asked to do.
#include <cstdio>
#include <string>

int heldKey = 0;

#ifdef _WIN32
#include <windows.h>
#else
enum { VK_SPACE = 0x20, VK_LEFT = 0x25, VK_RIGHT = 0x27 };
short GetKeyState(int key) { return key == heldKey ? -128 : 0; }
#endif

struct Vector2 {
  float x, y;
};

struct Texture {
  Vector2 size;
};

struct Transform {
  Vector2 position, scale;
};

struct AnimationBuffer {
  Vector2 offset, size, textureSize;
};

void Log(const char* text) { std::printf("log %s\n", text); }
void PlayWave(const char* path) { std::printf("sound %s\n", path); }
void AddScore(int points) { std::printf("score %d\n", points); }

Texture LoadTexture(const std::string& path) {
  std::printf("texture %s\n", path.c_str());
  return {{384, 576}};
}

// The top left and the bottom right corner of the quad, each with the pixel of the sheet that the shader reads there.
void RenderQuad(const Transform& transform, const Texture& texture, const AnimationBuffer& buffer) {
  std::printf("quad");
  for (const float uv : {0.0f, 1.0f}) {
    const float u = (buffer.offset.x + uv * buffer.size.x) / buffer.textureSize.x;
    const float v = (buffer.offset.y + uv * buffer.size.y) / buffer.textureSize.y;
    std::printf(" %.0f,%.0f=%.0f,%.0f", transform.position.x + (uv - 0.5f) * transform.scale.x,
                transform.position.y - (uv - 0.5f) * transform.scale.y, u * texture.size.x, v * texture.size.y);
  }
  std::puts("");
}
