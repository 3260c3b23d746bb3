#pragma once

#include "gfx/cached_drawable.hpp"
#include "gfx/texture.hpp"
#include "os/worker.hpp"

#include <optional>
#include <unordered_map>

namespace coyote {

/// The pieces of pictures that have been painted, kept until they have gone longest unused.
class TileStore {
public:
    struct Place {
        double scale = 0; ///< The pixels to the metre at which it is painted.
        int row = 0;
        int column = 0;

        auto operator<=>(const Place&) const = default;
    };

    struct Tile {
        std::uint64_t last_frame = 0;
        std::optional<Texture> texture;
        std::unique_ptr<const Texels> texels;         ///< Of a whole picture, for software to turn.
        std::unique_ptr<Worker::Order<Texels>> order; ///< While the paint worker has it.
        bool stale = false; ///< Its texture shows the picture as it was, until the next is painted.
    };

    /// The scale of the tiles that a picture was last drawn from.
    struct Shown {
        double scale = 0;
        std::uint64_t frame = 0;
        double next = 0; ///< The scale that those stand in for, or 0.
        std::uint64_t next_since = 0;
    };

    /// The tiles of one picture. They lie side by side in memory, since a frame visits hundreds.
    class Sheet {
    public:
        Tile* find(Place place);
        bool has_texture(Place place);

        /// These two may move the others.
        Tile& add(Place place);
        void forget_if(const std::function<bool(Place, Tile&)>& unwanted);

        Shown& shown() { return shown_; }

    private:
        friend TileStore;

        std::vector<Place> places_; ///< Sorted, and apart from the tiles so that a search reads little.
        std::vector<Tile> tiles_;   ///< One for each place.
        Shown shown_;
    };

    struct Name {
        ArtKind kind = ArtKind::ground;
        std::uint64_t variant = 0;
        Vec2 stretch;       ///< As painted.
        bool whole = false; ///< One tile holds all of it.

        bool operator==(const Name&) const = default;
    };

    Sheet& sheet(const Name& name) { return sheets_[name]; }
    std::size_t tile_count() const;
    void forget_all() { sheets_.clear(); }

    /// Calls `keep` with each tile, and forgets those for which it says no.
    void keep_if(const std::function<bool(const Name&, Tile&)>& keep);

    /// Spares any that were used in the frame `spared` or since.
    void forget_oldest(std::size_t count, std::uint64_t spared);

private:
    struct NameHash {
        std::size_t operator()(const Name& name) const;
    };

    std::unordered_map<Name, Sheet, NameHash> sheets_;
};

} // namespace coyote
