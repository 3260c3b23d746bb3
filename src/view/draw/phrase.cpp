#include "view/draw/phrase.hpp"

#include "base/text.hpp"
#include "view/draw/placard.hpp"

#include <utility>

namespace coyote {
namespace {

constexpr std::size_t most_pieces = 120;

// As shares of the text's size.
constexpr double cap_height = 1.3;
constexpr double line_height = 1.5;
constexpr double space_width = 0.36;
constexpr double joined_gap = 0.14;

using Mark = Glyph::Mark;

/// A word or a glyph.
struct Piece {
    std::shared_ptr<const Image> image;
    bool after_space = false;
    bool starts_line = false;
};

struct Line {
    std::vector<std::pair<double, std::shared_ptr<const Image>>> pieces; ///< Each with its left edge.
    double width = 0;
    double height = 0;
};

Image set_glyph(Lettering& lettering, const Glyph& glyph, const PhraseStyle& style) {
    const double height = std::round(style.size * cap_height);
    const auto label =
        lettering.set(glyph.mark == Mark::label ? glyph.label : "", style.size * 0.8, 20 * style.size, style.ground);
    const double padding = glyph.shape == Glyph::Shape::round && glyph.label.size() == 1 ? 0 : 0.7 * style.size;
    const Vec2 size{std::max(height, std::round(label->width + padding)), height};
    Canvas canvas({size / 2, size, 1});
    Bounds face{{}, size};
    if (glyph.shape == Glyph::Shape::key) {
        canvas.fill_box(face, 0.2 * height, mix(style.colour, style.ground, 0.45));
        face.min.y += std::round(0.11 * height);
    }
    constexpr std::array corners{0.2, 0.5, 0.32}; // In the order of Glyph::Shape.
    canvas.fill_box(face, corners[static_cast<std::size_t>(glyph.shape)] * height, style.colour);
    write(canvas, label, face.centre(), {0.5, 0.5});
    paint_mark(canvas, glyph.mark, face.centre(), 0.26 * height, style.ground);
    return canvas.finish();
}

std::vector<Piece> pieces_of(Lettering& lettering, const Phrase& phrase, const PhraseStyle& style) {
    std::vector<Piece> pieces;
    Piece next;
    const auto add = [&](const auto& make_image) {
        if (pieces.size() < most_pieces) {
            next.image = make_image();
            pieces.push_back(std::exchange(next, {}));
        }
    };
    for (const auto& part : phrase) {
        if (const auto* glyph = std::get_if<Glyph>(&part)) {
            add([&] { return std::make_shared<const Image>(set_glyph(lettering, *glyph, style)); });
            continue;
        }
        const auto& text = std::get<std::string>(part);
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find_first_of(" \t\r\n", start), text.size());
            if (end > start) {
                add([&] {
                    return lettering.set(text.substr(start, end - start), style.size, style.wrap, style.colour);
                });
            }
            next.after_space = end < text.size();
            next.starts_line = next.starts_line || (end < text.size() && text[end] == '\n');
            start = end + 1;
        }
    }
    return pieces;
}

std::vector<Line> lines_of(const std::vector<Piece>& pieces, const PhraseStyle& style) {
    const auto gap_before = [&](const Piece& piece) {
        return std::round(style.size * (piece.after_space ? space_width : joined_gap));
    };
    std::vector<Line> lines;
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        // A full stop stays with the glyph before it.
        double run = gap_before(*piece) + piece->image->width;
        for (auto joined = piece + 1; joined != pieces.end() && !joined->after_space; ++joined) {
            run += gap_before(*joined) + joined->image->width;
        }
        const double needed = piece->after_space ? run : piece->image->width;
        if (lines.empty() || piece->starts_line || lines.back().width + needed > style.wrap) {
            lines.push_back({.height = std::round(style.size * line_height)});
        }
        Line& line = lines.back();
        const double left = line.pieces.empty() ? 0 : line.width + gap_before(*piece);
        line.pieces.emplace_back(left, piece->image);
        line.width = left + piece->image->width;
        line.height = std::max<double>(line.height, piece->image->height);
    }
    return lines;
}

} // namespace

std::shared_ptr<const Image> set_phrase(Lettering& lettering, const Phrase& phrase, const PhraseStyle& style) {
    if (const auto* words = phrase.size() == 1 ? std::get_if<std::string>(&phrase.front()) : nullptr) {
        return lettering.set(*words, style.size, style.wrap, style.colour);
    }
    const std::vector<Piece> pieces = pieces_of(lettering, phrase, style);
    const std::vector<Line> lines = lines_of(pieces, style);
    Vec2 size;
    for (const Line& line : lines) {
        size = {std::max(size.x, line.width), size.y + line.height};
    }
    if (size.x < 1) {
        return std::make_shared<const Image>();
    }
    Canvas canvas({size / 2, size, 1});
    double top = size.y;
    for (const Line& line : lines) {
        for (const auto& [left, image] : line.pieces) {
            write(canvas, image, {(size.x - line.width) / 2 + left, top - line.height / 2}, {0, 0.5});
        }
        top -= line.height;
    }
    return std::make_shared<const Image>(canvas.finish());
}

std::uint64_t name_of(const Phrase& phrase) {
    std::uint64_t name = hash_bytes("phrase");
    for (const auto& part : phrase) {
        const auto* glyph = std::get_if<Glyph>(&part);
        name =
            hash_bytes(glyph != nullptr ? std::string{static_cast<char>(glyph->shape), static_cast<char>(glyph->mark)} +
                                              glyph->label + '\0'
                                        : std::get<std::string>(part),
                       name);
    }
    return name;
}

void paint_mark(Canvas& canvas, Mark mark, Vec2 centre, double radius, Colour colour) {
    const auto at = [&](double x, double y) { return centre + Vec2{x, y} * radius; };
    const auto arrow = [&](double x, double y) {
        canvas.fill(
            {at(x, y), at(-0.65 * x - 0.9 * y, -0.65 * y - 0.9 * x), at(-0.65 * x + 0.9 * y, -0.65 * y + 0.9 * x)},
            colour);
    };
    const auto ring = [&](int sides, double first_degrees, double reach) {
        Outline line;
        for (int corner = 0; corner <= sides; ++corner) {
            line.push_back(centre + rotated({reach * radius, 0}, to_radians(first_degrees + 360.0 * corner / sides)));
        }
        canvas.stroke(line, 0.3 * radius, colour);
    };
    switch (mark) {
    case Mark::left:
    case Mark::right:
        arrow(mark == Mark::left ? -1 : 1, 0);
        break;
    case Mark::up:
    case Mark::down:
        arrow(0, mark == Mark::down ? -1 : 1);
        break;
    case Mark::cross:
        canvas.stroke({at(-0.8, -0.8), at(0.8, 0.8)}, 0.3 * radius, colour);
        canvas.stroke({at(-0.8, 0.8), at(0.8, -0.8)}, 0.3 * radius, colour);
        break;
    case Mark::circle:
        ring(24, 0, 1);
        break;
    case Mark::square:
        ring(4, 45, 1.15);
        break;
    case Mark::triangle:
        ring(3, 90, 1.1);
        break;
    case Mark::pause:
        canvas.fill_box({at(-0.8, -0.9), at(-0.2, 0.9)}, 0.15 * radius, colour);
        canvas.fill_box({at(0.2, -0.9), at(0.8, 0.9)}, 0.15 * radius, colour);
        break;
    case Mark::label:
        break;
    }
}

} // namespace coyote
