#include "workbench/panel/gui.hpp"

#include "workbench/panel/fonts.hpp"
#include "workbench/panel/shortcut_keys.hpp"
#include "workbench/panel/theme.hpp"

#include <backends/imgui_impl_sdl.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>
#include <utility>

namespace coyote {
namespace {

/// On outputs taller than this the panel grows with them, in quarters.
constexpr float unscaled_height = 900;

bool is_key(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
}
bool is_click(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

/// The back end puts Ctrl+A and the like where a US keyboard has them, but they go by their letters.
void follow_keyboard_layout() {
    for (const auto& [shortcut, letter] : {std::pair{ImGuiKey_A, SDLK_a},
                                           {ImGuiKey_C, SDLK_c},
                                           {ImGuiKey_V, SDLK_v},
                                           {ImGuiKey_X, SDLK_x},
                                           {ImGuiKey_Y, SDLK_y},
                                           {ImGuiKey_Z, SDLK_z}}) {
        ImGui::GetIO().KeyMap[shortcut] = shortcut_key(letter);
    }
}

void render(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
    const ImVec4 box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
                        static_cast<int>(box.w - box.y)};
    if (command.ElemCount == 0 || SDL_RectEmpty(&clip) == SDL_TRUE) {
        return;
    }
    SDL_RenderSetClipRect(renderer, &clip);
    const int first = static_cast<int>(command.VtxOffset);
    const ImDrawVert& vertex = list.VtxBuffer[first];
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.TextureId), &vertex.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&vertex.col), stride, &vertex.uv.x, stride,
                          list.VtxBuffer.Size - first, &list.IdxBuffer[static_cast<int>(command.IdxOffset)],
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

} // namespace

Gui::Gui(SDL_Window* window, SDL_Renderer* renderer) : window_(window), renderer_(renderer) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &rest_;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    SDL_StopTextInput(); // Or an input method would take the keys that play the game.
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) {
    const bool typed = (is_key(event) && event.key.repeat == 0) || event.type == SDL_TEXTINPUT;
    const bool pointed = event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEWHEEL ||
                         (is_click(event) && event.button.button == SDL_BUTTON_LEFT);
    if ((typed && typing_) || pointed || event.type == SDL_WINDOWEVENT) {
        pending_.push_back(event);
    }
}

void Gui::begin_frame(double frame_seconds) {
    constexpr double shortest_frame = 1e-4; // ImGui refuses a frame of no time.
    ImGui_ImplSDL2_NewFrame();
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(frame_seconds, shortest_frame));
    fit_to_output();
    feed_events();
    ImGui::NewFrame();
    rest_.update(mouse_pixel(), em(1), mouse_down_, frame_seconds);
}

void Gui::end_frame() {
    // io.WantTextInput is a frame late: the game would get the first key meant for a field, and lose the next after it.
    set_typing(ImGui::GetCurrentContext()->WantTextInputNextFrame == 1 && ImGui::IsAnyItemActive());
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (const ImDrawList* list : std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            render(renderer_, *list, command);
        }
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Gui::set_typing(bool typing) {
    if (typing == std::exchange(typing_, typing)) {
        return;
    }
    ImGui::GetIO().ClearInputKeys(); // It does not hear of keys that come up while they are the game's.
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Gui::fit_to_output() {
    SDL_Point pixels{};
    SDL_Point points{};
    SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
    SDL_GetWindowSize(window_, &points.x, &points.y);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    io.DisplayFramebufferScale = {1, 1};
    density_ = io.DisplaySize.x / static_cast<float>(std::max(points.x, 1));
    const float scale =
        std::round(4 * std::max({1.0F, least_scale_, density_, io.DisplaySize.y / unscaled_height})) / 4;
    if (note_missing_glyphs() || scale != scale_ || !fonts_) {
        scale_ = scale;
        apply_theme(scale);
        upload_fonts();
    }
}

void Gui::upload_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    int pixel_bytes = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height, &pixel_bytes);
    fonts_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height));
    if (!fonts_ || SDL_UpdateTexture(fonts_.get(), nullptr, pixels, width * pixel_bytes) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_SetTextureBlendMode(fonts_.get(), SDL_BLENDMODE_BLEND);
    atlas.SetTexID(fonts_.get());
}

/// This ImGui samples its input once a frame, so it would lose a quick tap, or see a click where the pointer went
/// afterwards. Hence each press and release has a frame of its own.
void Gui::feed_events() {
    for (bool first = true; !pending_.empty(); first = false) {
        const bool needs_own_frame = is_key(pending_.front()) || is_click(pending_.front());
        if (first || !needs_own_frame) {
            feed(pending_.front());
            pending_.pop_front();
        }
        if (needs_own_frame) {
            break;
        }
    }
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {static_cast<float>(mouse_.x) * density_, static_cast<float>(mouse_.y) * density_};
    io.MouseDown[ImGuiMouseButton_Left] = mouse_down_;
}

void Gui::feed(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = {event.motion.x, event.motion.y};
    } else if (is_click(event)) {
        mouse_ = {event.button.x, event.button.y};
        mouse_down_ = event.type == SDL_MOUSEBUTTONDOWN;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !mouse_down_) {
        mouse_ = {-1, -1};
    } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
    if (is_key(event)) { // The back end took the modifiers of now, not those of the event.
        follow_keyboard_layout();
        ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
}

bool help_wanted() {
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive() &&
           static_cast<const PointerRest*>(ImGui::GetIO().UserData)->asks_for_help();
}

} // namespace coyote
