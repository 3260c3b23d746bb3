#include "base/text.hpp"
#include "base/utf16.hpp"
#include "os/files.hpp"
#include "tiled/edit/geometry.hpp"
#include "tiled/edit/tile_painting.hpp"
#include "tiled/format/gids.hpp"
#include "tiled/maps.hpp"

#include <fmt/format.h>

namespace coyote::tiled {
namespace {

const std::filesystem::path edited_file = COYOTE_SOURCE_DIR "/levels/edited.tmx";

constexpr std::string_view xml_map = R"(<?xml version="1.0"?>
<map orientation='orthogonal' width="3" height="2" tilewidth="10" tileheight="10" nextobjectid="9" future="a > b">
 <!-- <object id="1"/> -->
 <group name="all">
  <objectgroup name="things">
   <object id="1" type="solid" x="0.50" y = '20' width="30" height="10" mine="&amp;"/>
   <object id="2" class="sign" x="5" y="5">
    <properties>
     <property name="Text">two
lines</property>
     <property name="grip" type="int" value="1"/>
    </properties>
    <point/>
   </object>
   <object id="3" template="kit/templates/door.tx" x="7" y="7"></object>
  </objectgroup>
 </group>
</map>
)";

constexpr std::string_view json_map = R"({ "orientation":"orthogonal", "width":3, "height":2, // "x":[
 "tilewidth":10, "tileheight":10, "nextobjectid":9, "future":{"a":"]}\""},
 "layers":[{"type":"group", "name":"all", "layers":[{"type":"objectgroup", "name":"things", "objects":[
   {"id":1, "type":"solid", "x":0.50, "y":20, "width":30, "height":10},
   {"id":2, "class":"sign", "x":5, "y":5, "point":true,
    "properties":[{"name":"Text", "value":"two\nlines"}, {"name":"grip", "type":"int", "value":1}]},
   {"id":3, "template":"kit\/templates\/door.tx", "x":7, "y":7}]}]}]
})";

/// A file that edits are made to, one after another.
struct EditedFile {
    std::string bytes;
    Map map = read_map(decode_text(bytes), edited_file);

    void apply(const MapEdit& edit) {
        bytes = edited(bytes, map, edit);
        map = read_map(decode_text(bytes), edited_file);
    }

    void change(std::size_t index, const std::function<void(Object&)>& how) {
        Object changed = objects().at(index);
        how(changed);
        apply({.changed = {{{0, index}, changed}}});
    }

    const std::vector<Object>& objects() const { return map.layers.at(0).objects; }

    std::string value_of(std::size_t index, std::string_view name) const {
        const Property* found = find_property(objects().at(index).properties, name);
        return found == nullptr ? "none" : found->value;
    }

    Gid gid_at(CellPlace place) const { return TileStroke{map, map.layers.size() - 1, {}}.gid_at(place); }
};

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

/// The ways in which a file's text may be saved.
const std::array<std::function<std::string(const std::string&)>, 4> savings{
    [](const std::string& text) { return text; },
    [](const std::string& text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"); },
    [](const std::string& text) { return utf8_to_utf16("\xEF\xBB\xBF" + text, ByteOrder::big_endian); },
    [](const std::string& text) {
        return utf8_to_utf16("\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), ByteOrder::little_endian);
    }};

TEST_CASE("an edit changes only the bytes that it is about, however the file was saved") {
    for (const std::string& text : {std::string{xml_map}, std::string{json_map}}) {
        for (const auto& saved : savings) {
            EditedFile file{saved(text)};
            file.apply({});
            CHECK(file.bytes == saved(text));
            file.change(0, [](Object& object) { object.position.x = 12.25; });
            CHECK(file.bytes == saved(replaced(text, "0.50", "12.25")));
        }
    }
}

TEST_CASE("new lines have the file's line ends and indent") {
    EditedFile file{replaced(std::string{xml_map}, "\n", "\r\n")};
    file.change(0, [](Object& object) { set_property(object.properties, "grip", PropertyType::number, "0.5"); });
    CHECK(file.bytes.find("mine=\"&amp;\">\r\n    <properties>\r\n     <property name=\"grip\" type=\"float\" "
                          "value=\"0.5\"/>\r\n    </properties>\r\n   </object>\r\n") != std::string::npos);
}

TEST_CASE("properties are set, retyped, blanked and taken away in both syntaxes") {
    const std::string awkward = "<a> & \"b\"\n\\ é";
    for (const std::string_view text : {xml_map, json_map}) {
        EditedFile file{std::string{text}};
        file.change(1, [&](Object& object) {
            object.name = awkward;
            object.class_name = "talker";
            set_property(object.properties, "text", PropertyType::text, awkward);
            set_property(object.properties, "grip", PropertyType::number, "0.25");
            set_property(object.properties, "ease", PropertyType::flag, "true");
        });
        CHECK(file.objects()[1].name == awkward);
        CHECK(file.objects()[1].class_name == "talker");
        CHECK(file.value_of(1, "text") == awkward);
        CHECK(file.value_of(1, "grip") == "0.25");
        CHECK(file.value_of(1, "ease") == "true");
        CHECK(file.objects()[1].properties.size() == 3);

        file.change(1, [](Object& object) { object.properties.clear(); });
        CHECK(file.objects()[1].properties.empty());
        CHECK(file.objects()[1].shape == Shape::point);

        CHECK(file.value_of(2, "when") == "open");
        file.change(2, [](Object& object) { erase_property(object.properties, "when"); });
        CHECK(file.value_of(2, "when").empty());
    }
}

TEST_CASE("any set of objects can be removed, and others added after") {
    for (const std::string_view text : {xml_map, json_map}) {
        for (unsigned gone = 0; gone < 8; ++gone) {
            EditedFile file{std::string{text}};
            MapEdit edit;
            std::vector<ObjectId> wanted;
            for (ObjectId index = 0; index < 3; ++index) {
                (gone >> index & 1U) != 0 ? edit.removed.push_back({0, index}) : wanted.push_back(index + 1);
            }
            for (const Bounds& box : {Bounds{{1, 1}, {1, 1}}, Bounds{{1, -3}, {4, -1}}}) {
                wanted.push_back(static_cast<ObjectId>(9 + edit.added.size()));
                add_object(edit, file.map, {}, [&](const LayerGeometry& geometry) {
                    return NewObject{.object = geometry.new_object(ObjectKind::coin, box)};
                });
            }
            file.apply(edit);
            CHECK(std::ranges::equal(file.objects(), wanted, {}, &Object::id));
            CHECK(spans(LayerGeometry{file.map, 0}.outline_of(file.objects().back()), {1, -3}, {4, -1}));
            CHECK(file.objects()[wanted.size() - 2].shape == Shape::point);
            CHECK(file.bytes.find("11") != std::string::npos);
            CHECK(file.bytes.find("future") != std::string::npos);
        }
    }
}

TEST_CASE("a copy keeps its template and what the game does not know") {
    EditedFile file{std::string{xml_map}};
    MapEdit edit;
    for (const WrittenObject& original :
         written_objects(file.bytes, file.map, std::array<ObjectRef, 2>{{{0, 0}, {0, 2}}})) {
        add_object(edit, file.map, 0, [&](const LayerGeometry&) { return NewObject{0, original.object, original}; });
    }
    file.apply(edit);
    CHECK(file.bytes.find(R"(<object id="9" type="solid" x="0.50" y = '20' width="30" height="10" mine="&amp;"/>
   <object id="10" template="kit/templates/door.tx" x="7" y="7"></object>
  </objectgroup>)") != std::string::npos);
}

TEST_CASE("shapes are turned, stretched and given corners in metres") {
    for (const std::string_view text : {xml_map, json_map}) {
        EditedFile file{std::string{text}};
        const auto outline = [&] { return LayerGeometry{file.map, 0}.outline_of(file.objects()[0]); };
        const auto reshape = [&](const std::function<void(const LayerGeometry&, Object&)>& how) {
            file.change(0, [&](Object& object) { how({file.map, 0}, object); });
        };
        reshape([](const LayerGeometry& geometry, Object& object) { geometry.fit(object, {{-0.05, -2}, {3.95, 0}}); });
        CHECK(spans(outline(), {0, -4}, {4, -2}));
        reshape([](const LayerGeometry& geometry, Object& object) { geometry.turn(object, {}, to_radians(90)); });
        CHECK(spans(outline(), {2, 0}, {4, 4}));
        reshape([](const LayerGeometry& geometry, Object& object) { geometry.make_polygon(object); });
        CHECK(file.objects()[0].shape == Shape::polygon);
        CHECK(spans(outline(), {2, 0}, {4, 4}));
        const Outline triangle{{0, 0}, {5, 0}, {0, 2}};
        reshape([&](const LayerGeometry& geometry, Object& object) { geometry.set_corners(object, triangle); });
        CHECK(near(outline(), triangle));
    }
}

TEST_CASE("layers are hidden, locked and added, and paths are changed") {
    for (const std::string_view text : {xml_map, json_map}) {
        EditedFile file{std::string{text}};
        file.apply({.new_layers = {{LayerKind::tiles, "Tiles"}, {LayerKind::objects, "More"}},
                    .layers = {{true, 0, {false, false}, "all"}, {false, 0, {true, true}, "stuff"}},
                    .map_properties = Properties{{"title", PropertyType::text, "Mine"}}});
        REQUIRE(file.map.layers.size() == 3);
        CHECK((!file.map.layers[0].visible && file.map.layers[0].locked && file.map.layers[0].name == "stuff"));
        CHECK(file.map.layers[1].kind == LayerKind::tiles);
        CHECK(find_property(file.map.properties, "title")->value == "Mine");
        std::vector<std::string> paths;
        const std::string moved = with_paths_changed(
            file.bytes, [&](const std::string& path) { return "../levels/" + paths.emplace_back(path); });
        CHECK(paths.front() == "kit/templates/door.tx");
        CHECK(moved.find("\"../levels/kit/templates/door.tx\"") != std::string::npos);
    }
}

TEST_CASE("cells are written in the encoding that the layer has") {
    const std::array<Gid, 6> gids{1, 2, 3, 4, 5, 6};
    std::vector<std::string> maps;
    const auto add = [&](const std::string& xml, const std::string& json) {
        maps.push_back(R"(<map width="3" height="2" tilewidth="1"><layer width="3" height="2">)" + xml +
                       "</layer></map>");
        maps.push_back(R"({"type":"map","width":3,"height":2,"tilewidth":1,"layers":[{"type":"tilelayer",)" + json +
                       "}]}");
    };
    add("<data encoding='csv'>\n1,2, <!-- 7,8 --> 3,\n4,5,6\n</data>", R"("data":[1, 2, 3, 4, 5, 6])");
    add("<data><tile gid='1'/><tile gid='2'/><tile/><tile gid='4'/><tile gid='5'/><tile gid='6'/></data>",
        R"("data":[1,2,3,4,5,6],"encoding":"csv")");
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string data = base64_of(gids, compression);
        add(fmt::format("<data encoding='base64' compression='{}'>\n {}\n</data>", compression, data),
            fmt::format(R"("encoding":"base64","compression":"{}","data":"{}")", compression, data));
    }
    for (const std::string& text : maps) {
        CAPTURE(text);
        EditedFile file{text};
        const Gid flipped = with_flips(77, {.horizontal = true});
        file.apply({.cells = {{0, {{{0, 2}, flipped}, {{1, 0}, 0}, {{5, 5}, 9}}}}});
        CHECK(file.gid_at({0, 1}) == 2);
        CHECK(file.gid_at({0, 2}) == flipped);
        CHECK(file.gid_at({1, 0}) == 0);
        CHECK(file.gid_at({1, 2}) == 6);
        CHECK(file.map.layers[0].cells.size() == 5);
    }
}

TEST_CASE("an infinite map gains chunks wherever it is painted") {
    for (const std::string text :
         {"<map infinite='1' tilewidth='1'>\n</map>", R"({"type":"map","infinite":true,"tilewidth":1})"}) {
        EditedFile file{text};
        file.apply({.new_layers = {{LayerKind::tiles, "Tiles"}}, .cells = {{0, {{{-1, -17}, 3}}}}});
        file.apply({.cells = {{0, {{{-2, -18}, 4}, {{40, 3}, 5}}}}});
        CHECK(file.gid_at({-1, -17}) == 3);
        CHECK(file.gid_at({-2, -18}) == 4);
        CHECK(file.gid_at({40, 3}) == 5);
        CHECK(file.map.layers[0].cells.size() == 3);
    }
}

TEST_CASE("the kit's terrain sets choose the edges") {
    EditedFile file{"<map width='8' height='6' tilewidth='64'>\n</map>"};
    file.apply({.new_layers = {{LayerKind::tiles, "Ground"}}, .new_tilesets = {{1, "kit/desert.tsx"}}});
    const std::vector<TilesetChoices> tilesets = read_tileset_choices(file.bytes, edited_file);
    REQUIRE(tilesets.size() == 1);
    CHECK(tilesets[0].tiles.size() == 120);
    const auto set_named = [&](std::string_view name) {
        return *std::ranges::find(tilesets[0].terrain_sets, name, &TerrainSet::name);
    };
    const TerrainSet thin = set_named("Thin ground");
    TileStroke stroke{file.map, 0, tilesets};
    const auto pattern_at = [&](CellPlace place) { return thin.entry_of(stroke.gid_at(place))->pattern; };

    SUBCASE("by corners, and again round what is erased") {
        for (const double x : {2, 3, 4}) {
            stroke.paint({x, 2}, {.set = set_named("Ground")});
        }
        CHECK(stroke.changes().size() == 8);
        CHECK(pattern_at({1, 1}) == TerrainPattern{0, 0, 1, 1, 1, 0, 0, 0});
        CHECK(pattern_at({2, 2}) == TerrainPattern{1, 1, 1, 0, 0, 0, 1, 1});
        stroke.erase({2.5, 1.5});
        CHECK(stroke.gid_at({1, 2}) == 0);
        CHECK(pattern_at({2, 2}) == TerrainPattern{0, 0, 1, 0, 0, 0, 1, 0});
    }
    SUBCASE("by cells") {
        for (const double x : {2.5, 3.5, 4.5}) {
            stroke.paint({x, 2.5}, {.set = thin});
        }
        CHECK(stroke.changes().size() == 3);
        CHECK(pattern_at({2, 2}) == TerrainPattern{0, 0, 1, 0, 0, 0, 0, 0});
        CHECK(pattern_at({2, 3}) == TerrainPattern{0, 0, 1, 0, 0, 0, 1, 0});
    }
    SUBCASE("a fill stops at other tiles") {
        for (int row = 0; row < 6; ++row) {
            stroke.paint({3.5, row + 0.5}, {.gid = 77});
        }
        stroke.fill({0.5, 0.5}, {.set = set_named("Ground")}, {{}, {8, 6}});
        CHECK(stroke.changes().size() == 24);
        CHECK(pattern_at({3, 1}) == TerrainPattern{1, 1, 1, 1, 1, 1, 1, 1});
        CHECK(stroke.gid_at({3, 3}) == 77);
        CHECK_THROWS_AS(stroke.fill({6.5, 0.5}, {.gid = 1}, {{-1000, -1000}, {1000, 1000}}), InputError);
    }
}

} // namespace
} // namespace coyote::tiled
