#pragma once

#include "gfx/pen.hpp"
#include "os/worker.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

namespace coyote {

/// Colours to paint in place of others, each as "#rrggbb" in small letters.
using ColourSwaps = std::map<std::string, std::string, std::less<>>;

/// The SVG files under a folder, named by their paths without the ending: "props/coin". 100 SVG pixels are one unit.
/// Any thread may draw them.
class Sprites {
public:
    explicit Sprites(std::filesystem::path folder, ColourSwaps swaps = {})
        : folder_(std::move(folder)), swaps_(std::move(swaps)) {}

    /// Rasterised at the pen's scale times `scale`, and kept. Throws InputError for a missing or bad file.
    void draw(Pen& pen, const std::string& name, const Placement& placement, double scale = 1);

    /// Rasterises now what `draw` will need at this scale.
    void prepare(const std::string& name, double pixels_per_unit) { image_of(name, pixels_per_unit, nullptr); }

    /// In units. Throws InputError for a missing or bad file.
    Vec2 size_of(const std::string& name);

    /// Reads every file now, so that one broken later cannot fail a draw. Throws InputError.
    void load_all();

private:
    struct Sprite {
        std::string svg;
        Vec2 size;
        std::map<int, std::shared_ptr<const Image>> by_height;
        std::map<int, std::unique_ptr<Worker::Order<Image>>> ordered; ///< By height.
    };

    struct Sized {
        std::shared_ptr<const Image> image; ///< None if it would be under a pixel high.
        double stretch = 1;                 ///< To the size that was asked for.
    };

    /// Given a worker, it does not wait: the nearest size that is kept stands in.
    Sized image_of(const std::string& name, double pixels_per_unit, Worker* worker);
    Sprite& find(const std::string& name);

    std::filesystem::path folder_;
    ColourSwaps swaps_;
    std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>(); ///< Over all below.
    std::map<std::string, Sprite> sprites_;
};

} // namespace coyote
