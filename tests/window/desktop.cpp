#include "window/desktop.hpp"

#include "base/text.hpp"

#include <cstring>
#include <stdexcept>

namespace coyote {
namespace {

/// Places in an XWD header, which is made of big-endian 32-bit numbers.
enum Field : std::uint8_t { header_size = 0, pixmap_width = 4, pixmap_height = 5, bytes_per_line = 12, colours = 19 };
constexpr int colour_entry_bytes = 12;

} // namespace

Screenshot::Screenshot(std::string xwd)
    : bytes_(std::move(xwd)), width_(header_field(pixmap_width)), height_(header_field(pixmap_height)),
      first_pixel_(header_field(header_size) + header_field(colours) * colour_entry_bytes),
      row_bytes_(header_field(bytes_per_line)) {}

int Screenshot::header_field(std::size_t index) const {
    int value = 0;
    for (const char byte : bytes_.substr(4 * index, 4)) {
        value = value * 256 + static_cast<unsigned char>(byte);
    }
    return value;
}

bool Screenshot::is(Pixel pixel, Ink ink) const {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= width_ || pixel.y >= height_) {
        return false;
    }
    std::uint32_t colour = 0;
    std::memcpy(&colour, &bytes_[first_pixel_ + pixel.y * row_bytes_ + pixel.x * sizeof colour], sizeof colour);
    return (colour & 0xffffffU) == static_cast<std::uint32_t>(ink);
}

std::optional<Pixel> Screenshot::find(Ink ink, int length, int top) const {
    for (int y = top; y < height_; ++y) {
        int run = 0;
        for (int x = 0; x < width_; ++x) {
            run = is({x, y}, ink) ? run + 1 : 0;
            if (run == length) {
                return Pixel{x + 1 - length, y};
            }
        }
    }
    return std::nullopt;
}

Desktop::Desktop()
    : server_(folder_.path(), {"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir",
                               folder_.path().string(), "-nolisten", "tcp", "-noreset"}) {
    wait_until("Xvfb names its display", [this] { return server_.output().ends_with('\n') || !server_.running(); });
    if (!server_.running()) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    }
    variable_ = "DISPLAY=:" + std::string(trimmed(server_.output()));
}

std::string Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), {variable_, "xdotool"});
    const Finished done = run_to_end(folder_.path(), arguments);
    if (done.status != 0) {
        throw std::runtime_error("xdotool " + arguments[2] + " failed: " + done.errors);
    }
    return done.output;
}

void Desktop::click(Pixel at) const {
    xdotool({"mousemove", std::to_string(at.x), std::to_string(at.y), "click", "1"});
}

void Desktop::drag(Pixel from, Pixel to) const {
    xdotool({"mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", "1"});
    xdotool({"mousemove", std::to_string((from.x + to.x) / 2), std::to_string((from.y + to.y) / 2)});
    xdotool({"mousemove", std::to_string(to.x), std::to_string(to.y), "mouseup", "1"});
}

Screenshot Desktop::look() const {
    return Screenshot(content_of(folder_ / "Xvfb_screen0"));
}

} // namespace coyote
