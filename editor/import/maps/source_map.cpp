#include "editor/import/maps/source_map.hpp"

#include <algorithm>
#include <map>

#include <cpl_string.h>
#include <fmt/core.h>
#include <ogr_api.h>

#include "editor/import/maps/byte_stream.hpp"
#include "editor/import/maps/map_area.hpp"
#include "editor/import/maps/osm_features.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/content/level_object.hpp"

namespace scorchcore {
namespace {

constexpr const char* map_suffixes[] = {".shp", ".gpkg", ".geojson", ".pbf", ".osm", ".osm.gz", ".osm.bz2", ".json"};
constexpr const char* osm_credit = "Map data © OpenStreetMap contributors, ODbL";
constexpr std::size_t most_points = 50'000'000;

using Feature = std::unique_ptr<void, gis::Release<OGR_F_Destroy>>;
using Geometry = std::unique_ptr<void, gis::Release<OGR_G_DestroyGeometry>>;

void add_shapes(OGRGeometryH geometry, MapFeature& feature) {
    const auto points_of = [](OGRGeometryH line) {
        Ring points(OGR_G_GetPointCount(line));
        if (!points.empty())
            OGR_G_GetPoints(line, &points[0].x, sizeof(points[0]), &points[0].y, sizeof(points[0]), nullptr, 0);
        return points;
    };
    if (!geometry || OGR_G_IsEmpty(geometry)) return;
    const OGRwkbGeometryType type = wkbFlatten(OGR_G_GetGeometryType(geometry));
    if (OGR_G_HasCurveGeometry(geometry, FALSE)) {
        add_shapes(Geometry(OGR_G_GetLinearGeometry(geometry, 10, nullptr)).get(), feature);
    } else if (type == wkbPoint || type == wkbLineString) {
        feature.lines.push_back(points_of(geometry));
    } else if (type == wkbPolygon || type == wkbTriangle) {
        Polygon& polygon = feature.polygons.emplace_back(Polygon{points_of(OGR_G_GetGeometryRef(geometry, 0))});
        for (int ring = 1; ring < OGR_G_GetGeometryCount(geometry); ++ring)
            polygon.holes.push_back(points_of(OGR_G_GetGeometryRef(geometry, ring)));
    } else {
        for (int i = 0; i < OGR_G_GetGeometryCount(geometry); ++i)
            add_shapes(OGR_G_GetGeometryRef(geometry, i), feature);
    }
}

bool is_named_for_buildings(OGRLayerH layer) {
    const std::string name = lower_case(OGR_L_GetName(layer));
    return name.find("building") != name.npos || name.find("footprint") != name.npos;
}

class MapReader {
public:
    MapReader(const ImportRequest& request, gis::Session& gdal, ImportSummary& summary)
        : request_(request), gdal_(gdal), summary_(summary), crop_(crop_of(request)) {
        if (crop_) meridian_ = (crop_->min.x + crop_->max.x) / 2;
    }

    SourceMap read(Progress& progress) && {
        const std::string name = gis::local_name(request_.map, map_suffixes);
        ByteStream start(name, request_.map);
        const osm::Reader osm_reader = osm::reader_for(start);
        osm_reader ? read_osm({name, request_.map, osm_reader, crop_}, progress) : read_layers(name, progress);
        if (const std::string failure = gdal_.take_failure(); !failure.empty())
            throw Error(request_.map, "it is damaged or cut short: " + failure);
        if (unplaced_ > 0 && map_.features.empty())
            throw Error(request_.map,
                        "its coordinates do not fit its coordinate system: name the right one with --crs");
        if (map_.credit.empty()) map_.credit = "Map: " + request_.map.filename().string();
        return std::move(map_);
    }

private:
    struct Layer {
        LayerContent content;
        std::vector<std::string_view> keys;
        std::optional<gis::Transform> to_degrees;
    };

    void read_osm(const osm::Source& source, Progress& progress) {
        map_.credit = osm_credit;
        map_.crs = gis::degrees_crs();
        osm::read_features(
            source, lower_case(request_.layer),
            [this](MapFeature feature) { add(std::move(feature), LayerContent::tagged, nullptr); }, summary_, progress);
        settle_outer_ways(map_.features);
    }

    void read_layers(const std::string& name, Progress& progress) {
        open(unpacked_.emplace(name, request_.map).name());
        choose_layers();
        double done = 0;
        OGRLayerH layer = nullptr;
        while (const Feature source{GDALDatasetGetNextFeature(dataset_.get(), &layer, &done, nullptr, nullptr)}) {
            progress.report(done);
            const auto known = layers_.find(layer);
            if (known == layers_.end()) continue;
            MapFeature feature{.tags = tags_of(source.get(), known->second)};
            add_shapes(OGR_F_GetGeometryRef(source.get()), feature);
            feature.id = id_of(source.get(), feature.tags);
            add(std::move(feature), known->second.content, &*known->second.to_degrees);
        }
    }

    void open(std::string name) {
        // A zip of Shapefiles is one map, with a layer for each.
        if (has_suffix(request_.map, ".zip") && has_suffix(name, ".shp")) name.erase(name.rfind('/'));
        dataset_ = gis::open(name, GDAL_OF_VECTOR, {"@NATIVE_DATA=YES"});
        const std::string failure = gdal_.take_failure();
        if (dataset_) return;
        utf8_text(gis::first_bytes(name), request_.map);
        throw Error(request_.map, failure.empty() ? "it is not OpenStreetMap, GeoJSON, a Shapefile or a GeoPackage"
                                                  : "it cannot be read: " + failure);
    }

    void choose_layers() {
        std::vector<OGRLayerH> chosen;
        std::string names;
        for (int index = 0; index < GDALDatasetGetLayerCount(dataset_.get()); ++index) {
            OGRLayerH layer = GDALDatasetGetLayer(dataset_.get(), index);
            names += fmt::format(" \"{}\"", OGR_L_GetName(layer));
            const bool wanted =
                request_.layer.empty() || lower_case(request_.layer) == lower_case(OGR_L_GetName(layer));
            if (wanted && OGR_L_GetGeomType(layer) != wkbNone) chosen.push_back(layer);
        }
        if (chosen.empty() && !request_.layer.empty())
            throw Error(request_.map, fmt::format("it has no layer \"{}\", only{}", request_.layer, names));
        const bool some_are_named = std::ranges::any_of(chosen, is_named_for_buildings);
        for (OGRLayerH layer : chosen) prepare(layer, some_are_named && !is_named_for_buildings(layer));
        gdal_.take_failure();
    }

    void prepare(OGRLayerH handle, bool buildings_are_elsewhere) {
        Layer& layer = layers_[handle];
        OGRFeatureDefnH fields = OGR_L_GetLayerDefn(handle);
        for (int field = 0; field < OGR_FD_GetFieldCount(fields); ++field)
            layer.keys.push_back(Tags::known_key(OGR_Fld_GetNameRef(OGR_FD_GetFieldDefn(fields, field))));
        const auto has = [&](std::string_view key) { return std::ranges::count(layer.keys, key) > 0; };
        layer.content = buildings_are_elsewhere || has("othertags") ? LayerContent::tagged
                        : has("building")                           ? LayerContent::mixed
                                                                    : LayerContent::footprints;
        if (has("osmid")) map_.credit = osm_credit;
        read_credit(handle);
        gis::Crs crs = crs_of(handle);
        layer.to_degrees.emplace(crs, gis::degrees_crs(), request_.map);
        map_.crs = std::move(crs);
    }

    /// Overpass and others put it at the top of a GeoJSON file.
    void read_credit(OGRLayerH layer) {
        const char* members = GDALGetMetadataItem(layer, "NATIVE_DATA", "NATIVE_DATA");
        if (!members) return;
        try {
            const Json top = parse_json(members, request_.map);
            for (const char* key : {"license", "copyright", "attribution"}) {
                const Json* credit = top.find(key);
                if (credit && credit->get_if<std::string>()) map_.credit = *credit->get_if<std::string>();
            }
        } catch (const Error&) {
            return;
        }
        if (lower_case(map_.credit).find("openstreetmap") != std::string::npos) map_.credit = osm_credit;
    }

    gis::Crs crs_of(OGRLayerH layer) {
        OGREnvelope box;
        if (OGR_L_GetExtent(layer, &box, TRUE) != OGRERR_NONE) return gis::degrees_crs();
        const glm::dvec2 middle((box.MinX + box.MaxX) / 2, (box.MinY + box.MaxY) / 2);
        if (gis::Crs crs = gis::choose_crs(request_.map_crs, OGR_L_GetSpatialRef(layer), middle)) return crs;
        // No plan of a town in metres or feet is less than two units from south to north.
        if (std::abs(middle.x) > 360 || std::abs(middle.y) > 90 || box.MaxY - box.MinY > 2) {
            throw Error(request_.map,
                        "it states no coordinate system (a Shapefile's is in its .prj file), and its coordinates are "
                        "not degrees: name one with --crs, such as EPSG:3067 or \"metres\"");
        }
        summary_.warnings.emplace_back("the map states no coordinate system; it is read as longitude and latitude");
        return gis::degrees_crs();
    }

    static std::string id_of(OGRFeatureH source, const Tags& tags) {
        if (tags.says("osmwayid")) return fmt::format("way/{}", tags["osmwayid"]);
        if (tags.says("id")) return std::string(tags["id"]);
        return tags.says("osmid") ? std::string(tags["osmid"]) : fmt::format("feature {}", OGR_F_GetFID(source));
    }

    static Tags tags_of(OGRFeatureH source, const Layer& layer) {
        Tags tags;
        for (int field = 0; field < std::ssize(layer.keys); ++field) {
            if (layer.keys[field].empty() || !OGR_F_IsFieldSetAndNotNull(source, field)) continue;
            const char* stored = OGR_F_GetFieldAsString(source, field);
            // A level is UTF-8, and a Shapefile need not say what its text is.
            const std::unique_ptr<char, gis::Release<VSIFree>> recoded(
                CPLIsUTF8(stored, -1) ? nullptr : CPLRecode(stored, CPL_ENC_ISO8859_1, CPL_ENC_UTF8));
            const char* value = recoded ? recoded.get() : stored;
            layer.keys[field] == "othertags" ? tags.add_hstore(value) : tags.add(layer.keys[field], value);
        }
        return tags;
    }

    /// False if a point is nowhere on Earth.
    bool convert_to_degrees(MapFeature& feature, const gis::Transform* to_degrees) {
        bool placed = true;
        feature.for_each_ring([&](Ring& ring) {
            if (to_degrees) to_degrees->apply(ring);
            for (glm::dvec2& point : ring) {
                placed = placed && std::abs(point.x) <= 360 && std::abs(point.y) <= 90;
                if (placed && !meridian_) meridian_ = point.x;
                if (placed) point.x = longitude_near(point.x, *meridian_);
            }
        });
        return placed;
    }

    /// `to_degrees` is null for a feature that is in degrees already.
    void add(MapFeature feature, LayerContent content, const gis::Transform* to_degrees) {
        const auto kind = classify(feature, content);
        if (!kind) return;
        feature.kind = *kind;
        const bool building = kind == FeatureKind::building;
        if (!convert_to_degrees(feature, to_degrees)) {
            ++unplaced_;
            if (building) skip_building(feature, "its coordinates are nowhere on Earth", summary_);
        } else if (building && feature.polygons.empty() && feature.lines.empty()) {
            skip_building(feature, "it has no outline", summary_);
        } else if (crop_ && kind != FeatureKind::coast && !overlaps(*crop_, feature.extent())) {
            summary_.outside += building ? 1 : 0;
            crop_area_away(feature, metres_per_degree(crop_->min.y), summary_);
        } else if (building && feature.polygons.empty()) {
            skip_building(feature, "its outline is not closed", summary_);
        } else {
            // Each feature costs about as much memory as twenty points.
            points_ += 20;
            feature.for_each_ring([&](const Ring& ring) { points_ += ring.size(); });
            if (points_ > most_points) throw Error(request_.map, "it is too large to read whole: give --crop");
            map_.features.push_back(std::move(feature));
        }
    }

    const ImportRequest& request_;
    gis::Session& gdal_;
    ImportSummary& summary_;
    std::optional<Extent> crop_;
    std::optional<double> meridian_;
    std::optional<UnpackedFile> unpacked_;
    gis::Dataset dataset_;
    std::map<OGRLayerH, Layer> layers_;
    SourceMap map_;
    std::size_t unplaced_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

SourceMap read_map(const ImportRequest& request, gis::Session& gdal, ImportSummary& summary, Progress& progress) {
    return MapReader(request, gdal, summary).read(progress);
}

}  // namespace scorchcore
