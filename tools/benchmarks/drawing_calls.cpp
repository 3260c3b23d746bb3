// The linker's --wrap sends the game's calls here; tools/CMakeLists.txt lists them.

#include "benchmarks/drawing_calls.hpp"

#include <SDL_render.h>

// NOLINTBEGIN: the linker chooses the names.
static bool skipping = false;

void coyote::bench::skip_drawing_calls() {
    skipping = true;
}

extern "C" {

decltype(SDL_RenderClear) __real_SDL_RenderClear;
decltype(SDL_RenderCopy) __real_SDL_RenderCopy;
decltype(SDL_RenderCopyExF) __real_SDL_RenderCopyExF;
decltype(SDL_RenderGeometry) __real_SDL_RenderGeometry;
decltype(SDL_RenderGeometryRaw) __real_SDL_RenderGeometryRaw;

int __wrap_SDL_RenderClear(SDL_Renderer* renderer) {
    return skipping ? 0 : __real_SDL_RenderClear(renderer);
}

int __wrap_SDL_RenderCopy(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect* to) {
    return skipping ? 0 : __real_SDL_RenderCopy(renderer, texture, from, to);
}

int __wrap_SDL_RenderCopyExF(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* from, const SDL_FRect* to,
                             double degrees, const SDL_FPoint* centre, SDL_RendererFlip flip) {
    return skipping ? 0 : __real_SDL_RenderCopyExF(renderer, texture, from, to, degrees, centre, flip);
}

int __wrap_SDL_RenderGeometry(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Vertex* vertices,
                              int vertex_count, const int* indices, int index_count) {
    return skipping ? 0 : __real_SDL_RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count);
}

int __wrap_SDL_RenderGeometryRaw(SDL_Renderer* renderer, SDL_Texture* texture, const float* xy, int xy_stride,
                                 const SDL_Color* colours, int colour_stride, const float* uv, int uv_stride,
                                 int vertex_count, const void* indices, int index_count, int index_size) {
    return skipping ? 0
                    : __real_SDL_RenderGeometryRaw(renderer, texture, xy, xy_stride, colours, colour_stride, uv,
                                                   uv_stride, vertex_count, indices, index_count, index_size);
}
}
// NOLINTEND
