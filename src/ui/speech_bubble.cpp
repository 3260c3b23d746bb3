#include "ui/speech_bubble.hpp"

#include "base/text.hpp"
#include "gfx/rich_text.hpp"
#include "gfx/shapes.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {

void SpeechBubble::prepare(const UiContext& ui, const std::string& text) {
    const RichText phrase = with_prompts(text, ui.prompts);
    const double scale = ui.view.pixels_per_metre;
    const double wrap = std::min(440 * ui.text_size, ui.width - 4 * UiContext::margin);
    const std::uint64_t name =
        hash_bytes(fmt::format("bubble {} {} {} {}", scale, wrap, ui.text_size, ui.style.ink.red), name_of(phrase));
    if (std::exchange(name_, name) != name) {
        const RichTextStyle style{21 * ui.text_size * scale, wrap * scale, ui.style.ink, ui.style.paper};
        words_.reset(); // First, so that no two use the text renderer at once.
        words_ =
            ui.compositor.paint_worker().order([=, this] { return render_rich_text(text_renderer_, phrase, style); });
    }
}

void SpeechBubble::draw(const UiContext& ui, const std::string& text, Vec2 pixel) {
    constexpr double margin = UiContext::margin;
    constexpr Vec2 padding{20, 12};
    constexpr double tail = 12;
    constexpr double corner = 14;
    prepare(ui, text);
    const std::shared_ptr<const Image>& words = words_->collect();
    if (words->pixels.empty()) {
        return;
    }
    const Vec2 half = words->size() / ui.view.pixels_per_metre / 2 + padding;
    const Vec2 tip = ui.view.to_world(pixel);
    const double up = side_ == BubbleSide::below ? 1 : -1; // The way that the tail points.
    const double wanted = tip.y - up * (tail + half.y);
    const Vec2 centre{std::max(margin + half.x, std::min(tip.x, ui.width - margin - half.x)),
                      std::max(std::min(wanted, UiContext::height - margin - half.y), margin + half.y)};
    const Bounds box{-half, half};
    ui.compositor.sketch_label(ui.view, centre, name_, box.grown(tail), [&](Pen& pen) {
        pen.fill_box(box.moved({0, -4}), corner, ui.style.ink.faded(0.35));
        pen.fill_box(box, corner, ui.style.paper);
        write(pen, words, {}, {0.5, 0.5});
    });
    const double leeway = std::max(0.0, half.x - corner - tail);
    const Vec2 root{std::clamp(tip.x, centre.x - leeway, centre.x + leeway), centre.y + up * half.y};
    ui.compositor.sketch_label(
        ui.view, root, hash_bytes(up > 0 ? "tail up" : "tail down"), around({}, tail),
        [&](Pen& pen) { pen.fill({{-tail, -2 * up}, {0, tail * up}, {tail, -2 * up}}, ui.style.paper); });
}

} // namespace coyote
