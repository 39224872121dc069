#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <protozero/pbf_writer.hpp>

#include "editor/import/maps/map_signature.hpp"
#include "editor/import/maps/osm_extract.hpp"
#include "editor/import/maps/source_map.hpp"
#include "tests/editor/import/packing.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

constexpr const char* corner_nodes =
    R"(<node id="1" lat="60.1700" lon="24.9400"/><node id="2" lat="60.1700" lon="24.9404"/>
    <node id="3" lat="60.1702" lon="24.9404"/>)";
constexpr const char* corner_refs = R"(<nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/>)";
constexpr const char* house_tags = R"(<tag k="building" v="yes"/><tag k="height" v="9"/>)";

std::string osm_xml(const std::string& body) {
    return "<osm version=\"0.6\">" + body + "</osm>";
}

std::string house_way(const std::string& attributes = "id='5'", const std::string& tags = house_tags) {
    return fmt::format("<way {}>{}{}</way>", attributes, corner_refs, tags);
}

ImportedPlace import_bytes(const std::string& bytes, const char* name = "map.osm") {
    const TempFolder folder;
    return import({.map = folder.write(name, bytes)});
}

void expect_the_house(const std::string& bytes, const char* name = "map.osm") {
    SCOPED_TRACE(bytes.substr(0, 900));
    const ImportedPlace place = import_bytes(bytes, name);
    ASSERT_EQ(place.level.buildings.size(), 1U);
    EXPECT_DOUBLE_EQ(place.level.buildings[0].height, 9);
    EXPECT_NEAR(place.summary.footprint_m2, 247, 2);
    EXPECT_EQ(place.summary.skipped, 0U);
    EXPECT_CONTAINS(place.level.credit, "OpenStreetMap");
}

TEST(OsmFiles, MayRepeatAWayWithOrWithoutItsTags) {
    const std::string bare = house_way("id='5'", "");
    for (const std::string& ways : {house_way() + bare, bare + house_way(), house_way() + house_way(),
                                    bare + fmt::format("<way id='5'>{}</way>", house_tags)})
        expect_the_house(osm_xml(ways + corner_nodes + corner_nodes));
}

TEST(OsmFiles, LeaveOutWhatIsDeletedOrReplaced) {
    const std::string tower = R"(<tag k="building" v="yes"/><tag k="height" v="77"/>)";
    for (const char* other : {"id='6' action='delete'", "id='-6' visible='false'", "id='5' version='1'"})
        expect_the_house(osm_xml(corner_nodes + house_way("id='5' version='2'") + house_way(other, tower)));
    expect_the_house(osm_xml(corner_nodes + house_way() + house_way("id='6' version='1'", tower) +
                             "<way id='6' version='2' visible='false'/>"));
}

TEST(OsmFiles, MayHoldTheirGeometryOnWaysAndMembers) {
    const std::string a = R"(<nd lat="60.1700" lon="24.9400"/>)";
    const std::string b = R"(<nd lat="60.1700" lon="24.9404"/>)";
    const std::string c = R"(<nd lat="60.1702" lon="24.9404"/>)";
    expect_the_house(osm_xml("<way id='5'>" + a + b + c + a + house_tags + "</way>"));
    expect_the_house(osm_xml("<relation id='1'><member type='way' ref='7' role='outer'>" + a + b + c +
                             "</member><member type='node' ref='7'/><member type='way' ref='8' role='outer'>" + a + c +
                             "</member><tag k='type' v='multipolygon'/>" + house_tags + "</relation>"));
}

TEST(OsmFiles, InJsonAreReadWithAndWithoutGeometry) {
    const std::string a = R"("lat": 60.17, "lon": 24.94)";
    const std::string b = R"("lat": 60.17, "lon": 24.9404)";
    const std::string c = R"("lat": 60.1702, "lon": 24.9404)";
    const std::string tags = R"("tags": {"type": "multipolygon", "name": "a \"]} \\", "building": "yes", "height": 9})";
    const std::string geometry = fmt::format(R"("geometry": [{{{0}}}, {{{1}}}, {{{2}}}, {{{0}}}])", a, b, c);
    for (const std::string& elements :
         {fmt::format(R"({{"type": "way", "id": 5, "nodes": [1, 2, 3, 1], {}}}, {{"type": "node", "id": 3, {}}},
                         {{"type": "node", "id": 1, {}}}, {{"type": "node", "id": 2, {}}})",
                      tags, c, a, b),
          fmt::format(R"({{"type": "way", "id": 5, {}, {}}})", geometry, tags),
          fmt::format(R"({{"type": "relation", "id": 5, "members": [{{"type": "way", "ref": 1, {}}}], {}}})", geometry,
                      tags)}) {
        const std::string text = "\xEF\xBB\xBF{\"version\": 0.6,\r\n\"elements\" : [\r\n" + elements + "]}";
        expect_the_house(text, "export.JSON");
        EXPECT_CONTAINS(error_of([&] { import_bytes(text.substr(0, text.size() - 2)); }), "cut short");
    }
}

std::string pbf_block(const char* type, const std::string& content) {
    std::string blob;
    protozero::pbf_writer(blob).add_bytes(1, content);
    std::string header;
    protozero::pbf_writer(header).add_string(1, type);
    protozero::pbf_writer(header).add_int32(3, static_cast<int>(blob.size()));
    return std::string(3, '\0') + static_cast<char>(header.size()) + header + blob;
}

TEST(OsmFiles, InPbfAreReadWholeOrRefused) {
    using Writer = protozero::pbf_writer;
    const auto steps = [](Writer& message, int field, std::vector<std::int64_t> list) {
        message.add_packed_sint64(field, list.begin(), list.end());
    };
    std::string block;
    {
        Writer top(block);
        {
            Writer table(top, 1);
            for (const char* text : {"", "building", "yes", "height", "9"}) table.add_string(1, text);
        }
        Writer group(top, 2);
        {
            Writer dense(group, 2);
            steps(dense, 1, {1, 1, 1});
            steps(dense, 8, {601'700'000, 0, 2000});
            steps(dense, 9, {249'400'000, 4000, 0});
        }
        Writer way(group, 3);
        way.add_int64(1, 5);
        way.add_bytes(2, "\1\3");
        way.add_bytes(3, "\2\4");
        steps(way, 8, {1, 1, 1, -2});
    }
    const std::string bytes = pbf_block("OSMHeader",
                                        "\x22\x0A"
                                        "DenseNodes") +
                              pbf_block("OSMData", block);
    expect_the_house(bytes, "map.osm.pbf");
    EXPECT_CONTAINS(error_of([&] { import_bytes(bytes.substr(0, bytes.size() - 1)); }), "cut short");
}

TEST(OsmFiles, MayBePackedButNotWithoutEnd) {
    const std::string text = osm_xml(corner_nodes + house_way());
    for (const auto pack : {gzipped, bzipped}) {
        expect_the_house(pack(text), "map.OSM.GZ");
        expect_the_house(pack(text.substr(0, 99)) + pack(text.substr(99)), "map.osm.bz2");
        EXPECT_CONTAINS(error_of([&] { import_bytes(pack(text).substr(0, pack(text).size() - 3)); }), "cut short");
    }
    std::string bomb = gzipped("<osm>");
    const std::string blanks = gzipped("<a/>" + std::string(4 << 20, ' '));
    for (int i = 0; i < 100; ++i) bomb += blanks;
    EXPECT_CONTAINS(error_of([&] { import_bytes(bomb); }), "unpacks to over");
    EXPECT_CONTAINS(error_of([&] { import_bytes("<!DOCTYPE osm [<!ENTITY a 'b'>]>" + text); }), "entities");
    EXPECT_EQ(import_bytes(gzipped(geojson({{box(0, 0, 9, 9)}})), "a.geojson.gz").summary.buildings, 1U);
}

TEST(OsmFiles, ThatOverpassGaveUpOnSaySo) {
    const ImportedPlace place =
        import_bytes(osm_xml(corner_nodes + house_way() + "<remark>runtime error: Query timed out</remark>"));
    EXPECT_CONTAINS(place.summary.warnings.at(0), "incomplete");
}

TEST(OsmFiles, TooLargeToHoldKeepWhatReachesTheCrop) {
    OsmText map;
    map.area(box(0, 0, 20, 20), "building=yes");
    map.area(box(9000, 0, 9020, 20), "building=yes");
    map.multipolygon({map.line({{9000, 50}, {0, 50}, {0, 90}, {9000, 90}}, ""), map.line({{9000, 50}, {9000, 90}}, "")},
                     {}, "natural=water");
    const TempFolder folder;
    const std::filesystem::path file = folder.write("map.osm", map.text());
    const gis::Session gdal;
    Progress progress;
    const osm::Extract extract = osm::load_extract(
        {file.string(), file, osm::read_xml, {{degrees_at(helsinki, {-99, -99}), degrees_at(helsinki, {99, 99})}}, 0},
        progress);
    EXPECT_EQ(extract.far_buildings, 1U);
    EXPECT_EQ(extract.ways.size(), 3U);
    EXPECT_EQ(extract.multipolygons.size(), 1U);
    for (const osm::Element& way : extract.ways) {
        for (const osm::WayNode& node : way.nodes) EXPECT_TRUE(node.location.is_known());
    }
}

TEST(MapSignature, TellsAMapWhateverItIsCalled) {
    const TempFolder folder;
    EXPECT_TRUE(starts_like_map(folder.write("export.json", R"({"version": 0.6, "elements": []})")));
    EXPECT_TRUE(starts_like_map(folder.write("interpreter", town().text())));
    EXPECT_TRUE(starts_like_map(folder.write("plots.json", geojson({}))));
    EXPECT_FALSE(starts_like_map(folder.write("town.json", R"({"format": "scorchcore-level"})")));
    EXPECT_FALSE(starts_like_map(folder.write("empty.json", "")));
    EXPECT_FALSE(starts_like_map(folder / "missing.json"));
}

/// A town from -300 to 300 m each way, whose map is read and then asked where its water is.
class CutOutlines : public testing::Test {
protected:
    void build_row(double y) {
        for (int x = -300; x < 300; x += 58) map.area(box(x, y, x + 20, y + 20), "building=yes");
    }

    void read(bool with_bounds, const std::set<int>& missing_nodes = {}) {
        std::string text = map.text();
        for (const int node : missing_nodes) {
            const std::size_t at = text.find(fmt::format("<node id=\"{}\"", node));
            text.erase(at, text.find('\n', at) - at);
        }
        const glm::dvec2 low = degrees_at(helsinki, {-300, -300});
        const glm::dvec2 high = degrees_at(helsinki, {300, 300});
        if (with_bounds)
            text.insert(text.find("<node"), fmt::format("<bounds minlon='{}' minlat='{}' maxlon='{}' maxlat='{}'/>",
                                                        low.x, low.y, high.x, high.y));
        const TempFolder folder;
        gis::Session gdal;
        Progress progress;
        summary = {};
        features = read_map({.map = folder.write("map.osm", text)}, gdal, summary, progress).features;
    }

    bool is_in(FeatureKind kind, glm::dvec2 metres) const {
        return std::ranges::any_of(features, [&](const MapFeature& feature) {
            return feature.kind == kind && std::ranges::any_of(feature.polygons, [&](const Polygon& polygon) {
                       return contains(polygon.outline, polygon.holes, degrees_at(helsinki, metres));
                   });
        });
    }
    bool is_wet(glm::dvec2 metres) const { return is_in(FeatureKind::water, metres); }

    static constexpr int absent = 9999;
    OsmText map;
    ImportSummary summary;
    std::vector<MapFeature> features;
};

TEST_F(CutOutlines, OfARiverPairItsBanksAndKeepItsIsland) {
    build_row(-300);
    build_row(200);
    map.multipolygon({map.line({{-400, -40}, {0, -50}, {400, -40}}, ""), absent, map.line({{-350, 40}, {250, 40}}, "")},
                     {map.area(box(-10, -10, 10, 10), "")}, "natural=water");
    for (const bool with_bounds : {true, false}) {
        read(with_bounds);
        for (const double x : {-360, -100, 100, 360}) EXPECT_TRUE(is_wet({x, 0})) << x;
        for (const double y : {-100, 0, 100}) EXPECT_FALSE(is_wet({0, y})) << y;
        EXPECT_TRUE(summary.warnings.empty());
    }
}

TEST_F(CutOutlines, OfALakeTakeTheSideWithoutTheTownEvenIfItIsLarger) {
    build_row(-300);
    map.multipolygon({map.line({{-400, -200}, {0, -220}, {400, -200}}, ""), absent}, {}, "natural=water");
    for (const bool with_bounds : {true, false}) {
        read(with_bounds);
        EXPECT_TRUE(is_wet({0, -190}));
        EXPECT_TRUE(is_wet({250, 0}));
        EXPECT_FALSE(is_wet({0, -240}));
    }
}

TEST_F(CutOutlines, OfALakeAreNotMisledByWhatStandsInIt) {
    map.area(box(-250, -250, -230, -230), "building=house");
    map.area(box(230, -250, 250, -230), "building=house");
    map.area(box(-200, 100, 200, 130), "man_made=pier");
    for (int x = -150; x <= 150; x += 100) {
        double y = -80;
        for (const char* tags : {"building=houseboat", "building=boathouse", "building=ship",
                                 "building=yes|floating=yes", "building=roof", "building=yes|min_height=4"}) {
            map.area(box(x, y, x + 8, y + 20), tags);
            y += 25;
        }
        map.area(box(x, 110, x + 8, 120), "building=yes");
        map.line({{x - 5, -110}, {x - 5, 0}, {x - 5, 100}}, "highway=footway|man_made=pier");
    }
    map.multipolygon({map.line({{-400, -100}, {400, -100}}, ""), absent}, {}, "natural=water");
    read(true);
    EXPECT_TRUE(is_wet({0, 0}));
    EXPECT_FALSE(is_wet({0, -150}));
}

TEST_F(CutOutlines, OfARiverAreJoinedAcrossAMissingWay) {
    build_row(-300);
    build_row(200);
    const int west = map.line({{-400, 40}, {-240, 40}}, "");
    const int east = map.line({{240, 40}, {400, 40}}, "");
    map.multipolygon({west, absent, east, map.line({{-400, -40}, {400, -40}}, "")}, {}, "natural=water");
    map.multipolygon({west, absent, east}, {}, "natural=water|name=One bank");
    map.multipolygon({west, absent}, {}, "natural=water|name=A stub");
    map.multipolygon({absent, map.line({{-400, 90}, {-280, 110}, {-220, 90}}, "")}, {}, "natural=water|name=A bend");
    read(true);
    EXPECT_TRUE(is_wet({0, 0}));
    EXPECT_FALSE(is_wet({0, 60}));
    ASSERT_EQ(summary.warnings.size(), 3U);
    EXPECT_CONTAINS(summary.warnings[0], "left out the water relation/2 (One bank)");
    EXPECT_CONTAINS(summary.warnings[1], "left out the water relation/3 (A stub)");
    EXPECT_CONTAINS(summary.warnings[2], "left out part of the water relation/4 (A bend)");
}

TEST_F(CutOutlines, OfAWayGoRoundTheCorner) {
    const int way = map.area({{100, 100}, {290, 100}, {900, 100}, {900, 900}, {100, 900}, {100, 290}}, "leisure=park");
    ASSERT_EQ(way, 1);
    build_row(-300);
    map.area(box(-300, 280, -280, 300), "building=yes");
    map.area(box(280, -200, 300, -180), "building=yes");
    read(true, {3, 4, 5});
    EXPECT_TRUE(is_in(FeatureKind::green, {280, 280}));
    EXPECT_FALSE(is_in(FeatureKind::green, {50, 280}));
}

TEST_F(CutOutlines, WithAGapInTheTownAreClosedAcrossIt) {
    map.area({{-50, -50}, {50, -50}, {50, -10}, {55, 0}, {50, 10}, {50, 50}, {-50, 50}}, "natural=water");
    build_row(-300);
    build_row(280);
    read(true, {4});
    EXPECT_TRUE(is_wet({0, 0}));
    EXPECT_FALSE(is_wet({100, 0}));
}

TEST_F(CutOutlines, ThatCannotBeClosedAreNamed) {
    build_row(-300);
    build_row(200);
    map.multipolygon({map.line({{-400, 0}, {400, 0}}, ""), absent}, {}, "natural=water|name=Vantaa");
    map.multipolygon({map.line({{0, 50}, {20, 50}, {20, 70}}, ""), absent}, {}, "building=yes");
    map.multipolygon({absent}, {map.area(box(50, 50, 60, 60), "")}, "building=yes");
    read(true);
    ASSERT_EQ(summary.warnings.size(), 3U);
    EXPECT_CONTAINS(summary.warnings[0], "relation/1 (Vantaa)");
    EXPECT_CONTAINS(summary.warnings[1], "skipped relation/2");
    EXPECT_EQ(summary.skipped, 2U);
}

}  // namespace
}  // namespace scorchcore::test
