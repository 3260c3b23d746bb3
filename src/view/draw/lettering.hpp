#pragma once

#include "view/draw/image.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <tuple>

namespace coyote {

/// Turns text into images. Each thread needs one of its own.
class Lettering {
public:
    /// Uses the first of `fonts` that opens. With none, all text comes out empty.
    explicit Lettering(const std::vector<std::filesystem::path>& fonts);
    ~Lettering();
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;

    /// UTF-8 in centred lines no wider than `wrap`; sizes are in pixels. Very long text is cut short.
    std::shared_ptr<const Image> set(const std::string& text, double size, double wrap, Colour colour);

private:
    struct Font;
    using Key = std::tuple<std::string, int, int, std::uint32_t>;

    Image render(const std::string& text, int size, int wrap, Colour colour);

    std::unique_ptr<Font> font_;
    std::map<Key, std::shared_ptr<const Image>> recent_;
};

} // namespace coyote
