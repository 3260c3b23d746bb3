#include "base/random.hpp"
#include "os/files.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"
#include "tiled/maps.hpp"

#include <map>

namespace coyote {
namespace {

using Rows = std::vector<std::string>;

/// Tiles of 20 pixels, two metres a side. The slope is drawn a pixel off at each corner.
const std::string tileset =
    "<tileset firstgid='1' name='cave' tilewidth='20' tileheight='20' margin='1' spacing='2' tilecount='8'>"
    "<image source='cave.png' width='88' height='44' trans='ff00ff'/>"
    "<tile id='0' type='solid'/>"
    "<tile id='1'><objectgroup><object x='1' y='19'><polygon points='0,0 18,-18 20,2'/></object></objectgroup></tile>"
    "<tile id='2' type='oneway'/><tile id='3' class='Hazard'/><tile id='4' type='coin'/><tile id='5' type='spawn'/>"
    "<tile id='6' type='solid'><properties><property name='grip' value='0.2'/></properties></tile>"
    "<tile id='7'><animation><frame tileid='4' duration='250'/></animation></tile></tileset>";

std::string tile_layer(const Rows& rows, const std::string& attributes = "") {
    const std::map<char, std::uint32_t> gids{
        {'.', 0}, {'#', 1}, {'/', 2}, {'\\', 0x8000'0002}, {'-', 3}, {'^', 4}, {'o', 5}, {'S', 6}, {'i', 7}, {'*', 8}};
    std::string cells;
    for (const std::string& row : rows) {
        for (const char cell : row) {
            cells += std::to_string(gids.at(cell)) + ",";
        }
    }
    return "<layer name='ground' width='" + std::to_string(rows[0].size()) + "' height='" +
           std::to_string(rows.size()) + "' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

std::string tile_map(const std::string& layers) {
    return "<map tilewidth='20' tileheight='20'>" + settings(setting("pixels_per_metre", "10")) + tileset + layers +
           "</map>";
}

Level painted(const Rows& rows, const std::string& attributes = "") {
    return level_from(tile_map(tile_layer(rows, attributes)));
}

bool covers(const std::vector<Terrain>& terrain, Vec2 point) {
    const auto holds = [&](const Outline& outline) { return polygon_contains(outline, point); };
    return std::ranges::any_of(
        terrain, [&](const Terrain& mass) { return holds(mass.outline) && std::ranges::none_of(mass.holes, holds); });
}

TEST_CASE("slope tiles drawn a pixel off make one smooth hill") {
    const Level level = painted({R"(../#\..)", R"(./###\.)", "#######"});
    REQUIRE(level.terrain.size() == 1);
    CHECK(level.terrain[0].pictured);
    CHECK(near(level.terrain[0].outline, {{0, -6}, {14, -6}, {14, -4}, {12, -4}, {8, 0}, {6, 0}, {2, -4}, {0, -4}}));
}

TEST_CASE("tiles meet objects without a seam, and only the objects are left to dress") {
    const Level level =
        level_from(tile_map(tile_layer({"###"}) + layer_with(object("type='solid' x='55' width='45' height='20'"))));
    REQUIRE(level.terrain.size() == 1);
    CHECK(near(level.terrain[0].outline, {{0, -2}, {10, -2}, {10, 0}, {0, 0}}));
    REQUIRE(level.plain_ground.size() == 1);
    CHECK(spans(level.plain_ground[0].outline, {5.5, -2}, {10, 0}));
}

TEST_CASE("random tiles on two layers and boxes over them cover just what each does alone") {
    Random random{7};
    for (int round = 0; round < 12; ++round) {
        std::vector<std::string> layers;
        for (const char* attributes : {"", "offsetx='7' offsety='-5'"}) {
            Rows rows(12, std::string(12, '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return R"(.....##/\)"[random.below(9)]; });
            }
            layers.push_back(tile_layer(rows, attributes));
        }
        for (int box = 0; box < round; ++box) {
            const auto some = [&](int most) { return "='" + std::to_string(1 + random.below(most)) + "' "; };
            layers.push_back(layer_with(object("type='solid' x" + some(240) + "y" + some(240) + "width" + some(90) +
                                               "height" + some(90) + "rotation" + some(360))));
        }
        std::string all;
        std::vector<Terrain> apart;
        for (const std::string& layer : layers) {
            all += layer;
            std::ranges::copy(level_from(tile_map(layer)).terrain, std::back_inserter(apart));
        }
        const Level level = level_from(tile_map(all));
        int differing = 0;
        for (int probe = 0; probe < 400; ++probe) {
            const Vec2 point{random.between(-2, 26), random.between(-26, 2)};
            differing += covers(level.terrain, point) == covers(apart, point) ? 0 : 1;
        }
        CHECK(differing == 0);
    }
}

TEST_CASE("a hole belongs to the mass around it, and masses that touch at a corner stay apart") {
    const Level level =
        painted({"#######.", "#.....#.", "#.###.#.", "#.#.#.#.", "#.###.#.", "#.....#.", "#######.", ".......#"});
    REQUIRE(level.terrain.size() == 3);
    CHECK(level.terrain[0].holes.empty());
    CHECK(spans(level.terrain[1].holes.at(0), {2, -12}, {12, -2}));
    CHECK(spans(level.terrain[2].holes.at(0), {6, -8}, {8, -6}));
}

TEST_CASE("more boxes than one job takes still make one outline") {
    std::string boxes;
    for (int box = 0; box < 600; ++box) {
        boxes += object("type='solid' width='9' height='13' x='" + std::to_string(box * 7) + "'");
    }
    const Level level = level_of(boxes);
    REQUIRE(level.terrain.size() == 1);
    CHECK(near(level.terrain[0].outline, {{0, -1.3}, {420.2, -1.3}, {420.2, 0}, {0, 0}}));
}

TEST_CASE("painted tiles act as their classes say") {
    const Level level = painted({"S.o*", "---.", "^^.^", "##ii"});
    CHECK(near(*level.spawn, {1, -2}));
    REQUIRE(level.ledges.size() == 1);
    CHECK(near(level.ledges[0].points, {{0, -2}, {6, -2}}));
    REQUIRE(level.entities.size() == 3);
    CHECK(level.entities[0].kind == ObjectKind::coin);
    CHECK(spans(level.entities[1].outline, {0, -6}, {4, -4}));
    REQUIRE(level.terrain.size() == 2);
    CHECK(level.terrain[0].surface.grip == 0.2);

    const PictureLayer& layer = level.pictures.layers.at(0);
    CHECK(layer.cells.size() == 11);
    REQUIRE(layer.tile_objects.size() == 1);
    CHECK(layer.tile_objects[0].owner.kind == OwnerKind::entity);
    const TileFrame frame = level.pictures.tiles[layer.cells[0].tile].frames.at(0);
    CHECK(frame.seconds == 0.25);
    CHECK(level.pictures.tiles[frame.tile].part.x == 1);
    CHECK(level.pictures.tiles[frame.tile].part.y == 23);
    CHECK(level.pictures.files[0].colour_key == 0xFF00FF);
}

TEST_CASE("a layer's class goes for its tiles") {
    CHECK(painted({"*"}).terrain.empty());
    CHECK(painted({"*"}, "class='solid'").terrain.size() == 1);
    CHECK(painted({"#"}, "class='hazard'").entities.size() == 1);
    CHECK(painted({"#o^"}, "class='scenery'").bounds.empty());
}

TEST_CASE("a tile object is stretched, flipped and turned about its anchor, and its shapes with it") {
    const Level level =
        level_from(tile_map(layer_with(object("gid='2147483650' x='10' y='10' width='40' height='20' rotation='90'"))));
    const PictureCorners corners = level.pictures.layers[0].tile_objects.at(0).corners;
    CHECK(near({corners.begin(), corners.end()}, {{3, -5}, {3, -1}, {1, -1}, {1, -5}}));
    CHECK(covers(level.terrain, {1.5, -2}));
    CHECK_FALSE(covers(level.terrain, {2.5, -4}));
}

TEST_CASE("a tile object that is flipped diagonally swaps its sides about its bottom left") {
    const Level level = level_from(tile_map(layer_with(object("gid='536870913' x='10' width='20' height='40'"))));
    CHECK(spans(level.terrain.at(0).outline, {1, 0}, {5, 2}));
}

TEST_CASE("an old tile layer's x and y count in cells") {
    CHECK(spans(painted({"#"}, "x='2' y='3' offsetx='10'").terrain.at(0).outline, {5, -8}, {7, -6}));
}

TEST_CASE("a collision shape may come from a template") {
    const ScratchFolder folder;
    write_atomically(folder / "shelf.tx", "<template><object type='oneway' width='10' height='4'/></template>");
    write_atomically(folder / "cave.tmx",
                     map_with("<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0'><objectgroup>"
                              "<object template='shelf.tx' y='5'/></objectgroup></tile></tileset>" +
                              tile_layer({"#"})));
    const Level level = load_level(folder / "cave.tmx");
    CHECK(near(level.ledges.at(0).points, {{0, -0.5}, {1, -0.5}}));
    CHECK(level.ledges[0].one_way);
    CHECK(level.sources.at(1).filename() == "shelf.tx");
}

TEST_CASE("tiles whose pictures are embedded keep their own sizes") {
    const Level level =
        level_from(map_with("<tileset firstgid='1' tilewidth='10' tileheight='30'>"
                            "<tile id='0'><image format='png' width='10' height='10'/></tile>"
                            "<tile id='1'><image format='png' width='10' height='30'/></tile></tileset>" +
                            tile_layer({"/"}, "class='solid'")));
    CHECK(spans(level.terrain.at(0).outline, {0, -1}, {1, 2}));
}

TEST_CASE("a picture counts at the size it has now, not the one that its tileset saved") {
    const ScratchFolder folder;
    const auto level_with = [&](int width, int height, const std::string& tiles, const std::string& gid) {
        write_atomically(folder / "art.pgm", "P5 " + std::to_string(width) + " " + std::to_string(height) + " 255\n" +
                                                 std::string(static_cast<std::size_t>(width) * height, 'x'));
        write_atomically(folder / "cave.tmx",
                         map_with("<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='4' columns='2'>" +
                                  tiles + "</tileset><layer class='solid' width='1' height='1'><data encoding='csv'>" +
                                  gid + "</data></layer>"));
        return load_level(folder / "cave.tmx");
    };
    const std::string image = "<image source='art.pgm' width='20' height='20'/>";
    const auto part_of = [&](int width, int height, const std::string& gid) {
        const PicturePart part = level_with(width, height, image, gid).pictures.tiles.at(0).part;
        return std::array{part.x, part.y, part.width};
    };
    CHECK(part_of(20, 30, "6") == std::array{10, 20, 10});
    CHECK(part_of(30, 20, "3") == std::array{20, 0, 10});
    CHECK(part_of(20, 10, "3") == std::array{0, 0, 0});
    CHECK(spans(level_with(40, 30, "<tile id='0'>" + image + "</tile>", "1").terrain.at(0).outline, {0, -1}, {4, 2}));
}

TEST_CASE("groups pass their settings down") {
    const Level level =
        level_from(tile_map("<group offsetx='10' opacity='0.5' parallaxx='0.5' tintcolor='#ff0000' visible='0'>"
                            "<imagelayer offsety='20' opacity='0.5' parallaxx='0.5' repeatx='1'><image "
                            "source='../sky.png'/></imagelayer></group>"));
    const PictureLayer& layer = level.pictures.layers.at(0);
    CHECK(layer.offset == Vec2{1, -2});
    CHECK(layer.parallax == Vec2{0.25, 1});
    CHECK(layer.opacity == 0.25);
    CHECK(layer.tint == Tint{1, 0, 0, 1});
    CHECK_FALSE(layer.visible);
    CHECK(layer.backdrop->repeat_x);
    CHECK(level.sources == std::vector<std::filesystem::path>{"maps/cave.tmx", "maps/cave.png", "sky.png"});
}

TEST_CASE("every encoding gives the same cells, and must give as many as the layer has") {
    const auto level = [](const std::string& data, const std::string& width = "2") {
        return level_from(tile_map("<layer height='1' width='" + width + "'><data " + data + "</data></layer>"));
    };
    for (const char* data :
         {"encoding='csv'>\n1, 2147483650\n", "><tile gid='1'/><tile gid='2147483650'/>",
          "encoding='base64'> AQAAAAIAAIA= ", "encoding='base64' compression='zlib'>eJxjZGBgYGJgaAAAAJgAhA==",
          "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgYmBoAABclDnuCAAAAA==",
          "encoding='base64' compression='zstd'>KLUv/SAIQQAAAQAAAAIAAIA="}) {
        INFO(std::string{data});
        CHECK(level(data).hash == painted({"#\\"}).hash);
        CHECK_THROWS_WITH(level(data, "1"), doctest::Contains("more than the 1 cells"));
        CHECK_THROWS_WITH(level(data, "3"), doctest::Contains("holds 2 cells, but its size needs 3"));
        CHECK_THROWS_WITH(level(data, "20000000"), doctest::Contains("limit of 16777216 cells"));
    }
}

TEST_CASE("a JSON map with chunks, a tileset and a template in other files reads like its XML") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "parts");
    write_atomically(folder / "parts/cave.tsx", tileset);
    write_atomically(folder / "parts/lift.tj", R"({"type": "template", "tileset": {"firstgid": 9, "source": "cave.tsx"},
        "object": {"gid": 9, "type": "platform", "rotation": 30, "properties": [{"name": "dx", "value": 2}, {"name": "speed", "value": 1}]}})");
    const std::string json = R"({"type": "map", "tilewidth": 20, "tileheight": 20, "infinite": true,
        "properties": {"pixels_per_metre": 10}, "tilesets": [{"firstgid": 1, "source": "parts\\cave.tsx"}], "layers": [
        {"type": "group", "offsetx": 20, "layers": [{"type": "tilelayer", "chunks": [
            {"x": 0, "y": 0, "width": 1, "height": 1, "data": [2]}, {"x": -1, "y": 0, "width": 1, "height": 1, "data": [1]}]}]},
        {"type": "objectgroup", "objects": [{"type": "oneway", "polyline": [{"x": 0, "y": -5}, {"x": 9.5, "y": -5}]},
            {"template": "parts/lift.tj", "y": 90, "rotation": 0, "properties": [{"name": "speed", "type": "float", "value": 3}]}]}]})";
    write_atomically(folder / "cave.tmj", json);
    const Level level = load_level(folder / "cave.tmj");
    const std::string objects =
        object("type='oneway'", "<polyline points='0,-5 9.5,-5'/>") +
        object("type='platform' y='70' width='20' height='20'", settings(setting("dx", "2") + setting("speed", "3")));
    const Level expected = level_from(tile_map(tile_layer({"#/"}) + layer_with(objects)));
    CHECK(near(level.terrain.at(0).outline, expected.terrain.at(0).outline));
    CHECK(near(level.ledges.at(0).points, expected.ledges.at(0).points));
    CHECK(near(level.platforms.at(0).centre, expected.platforms.at(0).centre));
    CHECK(level.hash == expected.hash);
    CHECK(level.sources.size() == 4);

    CHECK_THROWS_WITH(level_from(json), ("maps/cave.tmx:2: the tileset " +
                                         std::filesystem::path{"maps/parts/cave.tsx"}.make_preferred().string() +
                                         " is missing; a map that is copied needs its tilesets copied too")
                                            .c_str());
    for (std::size_t size = 1; size < json.size(); ++size) {
        CHECK_THROWS_WITH(level_from(json.substr(0, size)), doctest::Contains("cut off"));
    }
}

} // namespace
} // namespace coyote
