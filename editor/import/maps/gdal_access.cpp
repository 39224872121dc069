#include "editor/import/maps/gdal_access.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <mutex>
#include <utility>

#include <cpl_conv.h>
#include <cpl_http.h>
#include <cpl_string.h>
#include <cpl_vsi.h>
#include <cpl_vsi_virtual.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/input_guard.hpp"
#include "platform/os.hpp"

namespace scorchcore::gis {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view drivers[] = {
    "GeoJSON", "GeoJSONSeq", "ESRI Shapefile", "GPKG", "GTiff", "SRTMHGT", "AAIGrid", "PNG", "PNM", "MEM"};

CPLHTTPResult* refuse_fetch(const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
    auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    result->pszErrBuf = CPLStrdup("only local files are read");
    return result;
}

/// Puts a file system that has no files in place of each of GDAL's that could lead off this machine.
void remove_remote_file_systems() {
    constexpr std::string_view local[] = {"/vsimem/", "/vsizip/", "/vsigzip/", "/vsisubfile/"};
    // GDAL keeps the pointers to the prefixes.
    static const CPLStringList prefixes(VSIGetFileSystemsPrefixes());
    VSIFilesystemPluginCallbacksStruct* nothing = VSIAllocFilesystemPluginCallbacksStruct();
    nothing->open = [](void*, const char*, const char*) -> void* { return nullptr; };
    nothing->stat = [](void*, const char*, VSIStatBufL*, int) { return -1; };
    for (int index = 0; index < prefixes.size(); ++index) {
        if (std::ranges::find(local, prefixes[index]) != std::end(local)) continue;
        // GDAL 3.6 never frees the one that is replaced. A pointer to it keeps it out of the reports of leaks.
        nothing->pUserData = VSIFileManager::GetHandler(prefixes[index]);
        VSIInstallPluginHandler(prefixes[index], nothing);
    }
    VSIInstallPluginHandler("/vsicurl?", nothing);
    VSIFreeFilesystemPluginCallbacksStruct(nothing);
}

/// A coordinate system may name files of corrections. PROJ's own have plain names.
void refuse_linked_files(OGRSpatialReferenceH crs) {
    char* exported = nullptr;
    const char* const options[] = {"FORMAT=WKT2", nullptr};
    OSRExportToWktEx(crs, &exported, options);
    const std::string text = exported ? exported : "";
    CPLFree(exported);
    for (const std::string_view key : {"PARAMETERFILE[", "grids=", "init=", "file="}) {
        for (std::size_t at = 0; (at = text.find(key, at)) != text.npos; ++at) {
            const std::string named = text.substr(at, text.find_first_of(key.back() == '[' ? "]" : " ]", at) - at);
            if (named.find_first_of("/\\") != named.npos)
                throw Error(
                    "the coordinate system names another file, which is not read; give one such as --crs EPSG:3067");
        }
    }
}

void set_up() {
    CPLSetConfigOption("GDAL_DRIVER_PATH", "disable");
    // A package that carries PROJ carries its tables too, and another program's would not match it.
    if (const std::string tables = (os::share_folder() / "scorchcore-proj").string(); fs::exists(tables)) {
        const char* const folders[] = {tables.c_str(), nullptr};
        OSRSetPROJSearchPaths(folders);
    }
    GDALAllRegister();
    // Files name other files, such as their overviews, which GDAL opens with any driver that it still has.
    for (int index = GDALGetDriverCount() - 1; index >= 0; --index) {
        GDALDriverH driver = GDALGetDriver(index);
        if (std::ranges::find(drivers, GDALGetDriverShortName(driver)) != std::end(drivers)) continue;
        GDALDeregisterDriver(driver);
        GDALDestroyDriver(driver);
    }
    // There are three ways out: /vsicurl and its kin, plain requests (a GeoJSON's linked "crs"), and PROJ's grids.
    remove_remote_file_systems();
    CPLHTTPSetFetchCallback(refuse_fetch, nullptr);
    OSRSetPROJEnableNetwork(FALSE);
    // A GeoPackage's virtual tables could name any file.
    CPLSetConfigOption("OGR_SQLITE_STATIC_VIRTUAL_OGR", "NO");
    CPLSetConfigOption("SPATIALITE_LOAD", "NO");
    // Reading must leave nothing beside the user's files.
    CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES");
    CPLSetConfigOption("GDAL_CACHEMAX", "128");
}

void keep_first_failure(CPLErr severity, CPLErrorNum, const char* message) {
    auto& failure = *static_cast<std::string*>(CPLGetErrorHandlerUserData());
    if (severity >= CE_Failure && failure.empty()) failure = message;
}

Crs new_crs() {
    Crs crs(OSRNewSpatialReference(nullptr));
    OSRSetAxisMappingStrategy(crs.get(), OAMS_TRADITIONAL_GIS_ORDER);
    return crs;
}

Crs plan_crs(glm::dvec2 middle, double unit) {
    Crs crs = degrees_crs();
    OSRSetTM(crs.get(), 0, 0, 1, middle.x * unit, middle.y * unit);
    if (unit != 1) OSRSetLinearUnitsAndUpdateParameters(crs.get(), "unit", unit);
    return crs;
}

}  // namespace

Session::Session() {
    CPLPushErrorHandlerEx(keep_first_failure, &failure_);
    static std::once_flag once;
    std::call_once(once, set_up);
    failure_.clear();
}

Session::~Session() {
    CPLPopErrorHandler();
}

std::string Session::take_failure() {
    return std::exchange(failure_, {});
}

std::string local_name(const fs::path& file, std::span<const char* const> suffixes) {
    std::error_code missing;
    // An absolute path of a real file is neither an address nor one of GDAL's connection strings.
    std::string name = fs::absolute(file, missing).lexically_normal().string();
    if (name.starts_with("/vsi") || !fs::is_regular_file(name, missing))
        throw Error(file, "there is no such file on this machine; only local files are read");
    if (fs::file_size(name, missing) == 0) throw Error(file, "the file is empty");
    InputGuard::note(name);
    for (const char* companion : {".shp", ".shx", ".dbf", ".prj", ".cpg", ".tfw", ".pgw", ".wld"})
        InputGuard::note(fs::path(name).replace_extension(companion));
    if (!has_suffix(file, ".zip")) return name;

    const std::string archive = "/vsizip/" + name;
    const CPLStringList entries(VSIReadDirRecursive(archive.c_str()));
    for (const char* suffix : suffixes) {
        for (int index = 0; index < entries.size(); ++index) {
            const fs::path entry = entries[index];
            if (has_suffix(entry, suffix) && !entry.filename().string().starts_with('.'))
                return archive + "/" + entries[index];
        }
    }
    std::string wanted;
    for (const char* suffix : suffixes) wanted += std::string(" ") + suffix;
    throw Error(file, entries.empty() ? "the zip is damaged or empty" : "the zip holds none of these:" + wanted);
}

std::string companion_of(const std::string& name, std::string_view suffix) {
    std::string upper(suffix);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    for (const std::string& spelling : {std::string(suffix), upper}) {
        std::string companion = fs::path(name).replace_extension(spelling).string();
        if (VSIStatBufL status; VSIStatL(companion.c_str(), &status) == 0 && VSI_ISREG(status.st_mode))
            return companion;
    }
    return {};
}

std::string first_bytes(const std::string& name) {
    std::string start(4, ' ');
    if (VSILFILE* file = VSIFOpenL(name.c_str(), "rb")) {
        start.resize(VSIFReadL(start.data(), 1, start.size(), file));
        VSIFCloseL(file);
    }
    return start;
}

Dataset open(const std::string& name, unsigned kind, std::vector<const char*> options) {
    options.push_back(nullptr);
    // Overviews are never read, and a file of them could name yet another, so GDAL is not told of any.
    const CPLStringList all(
        kind == GDAL_OF_RASTER
            ? VSIReadDir(CPLGetPath(name.substr(name.starts_with("/vsisubfile/") ? name.find(',') + 1 : 0).c_str()))
            : nullptr);
    CPLStringList siblings;
    for (int index = 0; index < all.size(); ++index) {
        if (!has_suffix(all[index], ".ovr") && !has_suffix(all[index], ".aux")) siblings.AddString(all[index]);
    }
    return Dataset(GDALOpenEx(name.c_str(), kind | GDAL_OF_READONLY, nullptr, options.data(), siblings.List()));
}

Crs degrees_crs() {
    Crs crs = new_crs();
    OSRSetWellKnownGeogCS(crs.get(), "WGS84");
    return crs;
}

Crs metres_around(glm::dvec2 origin) {
    Crs crs = degrees_crs();
    OSRSetTM(crs.get(), origin.y, std::remainder(origin.x, 360), 1, 0, 0);
    return crs;
}

Crs choose_crs(const std::string& named, OGRSpatialReferenceH stated, glm::dvec2 middle) {
    const std::string word = lower_case(named);
    if (word == "metres" || word == "meters") return plan_crs(middle, 1);
    if (!word.empty()) {
        // OSRSetFromUserInput() would also take a file's name or an address.
        const std::string_view digits = std::string_view(word).substr(word.starts_with("epsg:") ? 5 : 0);
        int code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code).ptr;
        Crs crs = new_crs();
        if (end != digits.data() + digits.size() || OSRImportFromEPSG(crs.get(), code) != OGRERR_NONE)
            throw Error("\"" + named + "\" is no known coordinate system: give one such as EPSG:3067, or \"metres\"");
        return crs;
    }
    // A GeoPackage's way of stating none.
    const char* name = stated ? OSRGetName(stated) : nullptr;
    if (!name || lower_case(name).starts_with("undefined")) return nullptr;
    refuse_linked_files(stated);
    return OSRIsLocal(stated) ? plan_crs(middle, OSRGetLinearUnits(stated, nullptr)) : Crs(OSRClone(stated));
}

Transform::Transform(const Crs& from, const Crs& to, const fs::path& file)
    : handle_(OCTNewCoordinateTransformation(from.get(), to.get())) {
    if (!handle_) throw Error(file, std::string("its coordinate system cannot be used: ") + CPLGetLastErrorMsg());
}

void Transform::apply(std::span<glm::dvec2> points) const {
    const std::size_t count = points.size();
    if (count == 0) return;
    std::vector<double> axes(count * 2);
    std::vector<int> placed(count);
    for (std::size_t i = 0; i < count; ++i) {
        axes[i] = points[i].x;
        axes[count + i] = points[i].y;
    }
    // A point that fails is told by its value, and is no failure of the file.
    CPLPushErrorHandler(CPLQuietErrorHandler);
    OCTTransformEx(handle_.get(), static_cast<int>(count), axes.data(), &axes[count], nullptr, placed.data());
    CPLPopErrorHandler();
    for (std::size_t i = 0; i < count; ++i)
        points[i] = placed[i] ? glm::dvec2(axes[i], axes[count + i]) : glm::dvec2(HUGE_VAL);
}

glm::dvec2 Transform::operator()(glm::dvec2 point) const {
    apply({&point, 1});
    return point;
}

}  // namespace scorchcore::gis
