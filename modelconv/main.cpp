#include <charconv>

#include <CLI/CLI.hpp>

#include "formats/file.hpp"
#include "modelconv/jobs.hpp"
#include "modelconv/read/readers.hpp"
#include "platform/console.hpp"
#include "platform/terminal.hpp"

namespace scorchcore {
namespace {

constexpr int wrong_usage = 2;

constexpr const char* examples = R"(Examples:
  modelconv robot.glb -o models/robot.smf
  modelconv scan.ply -o statue.smf --fit 6 --ground --simplify 0.1
  modelconv kit/ extra.fbx -o models/        many at once; subfolders are mirrored
  modelconv models/robot.smf -o robot.glb    also .gltf and .obj
  modelconv knight.fbx -o knight.smf --clips walk.fbx death.fbx
  modelconv knight.smf -o statue.smf --pose walk:0.4
  modelconv info robot.glb --json

Reads glTF, GLB, FBX, OBJ, Collada, 3DS, STL, PLY and SMF, also from a zip. SMF comes out Z-up and in metres.)";

struct Request {
    std::vector<std::string> inputs;
    std::string output;
    std::string up;
    std::vector<std::string> clips;
    std::string info_file;
    bool as_json = false;
    bool in_process = false;
    Batch batch;
    ConvertOptions options;
};

void require(bool holds, const std::string& message) {
    if (!holds) throw CLI::ValidationError(message);
}

void check(const Request& request, bool fits) {
    const ConvertOptions& options = request.options;
    require(!request.inputs.empty(), "name a model to convert");
    require(!request.output.empty(), "name the output with -o");
    require(std::isfinite(options.scale) && options.scale > 0, "--scale must be above 0");
    require(!fits || (std::isfinite(options.fit) && options.fit > 0), "--fit must be above 0");
    require(options.simplify > 0 && options.simplify <= 1, "--simplify must be above 0 and at most 1");
    require(options.crease >= 0 && options.crease <= 180, "--crease must be from 0 to 180");
    require(std::abs(options.yaw) < 1e9, "--yaw must be a number of degrees");
}

/// A clip's name may hold a colon itself.
ClipMoment parse_moment(const std::string& text) {
    const std::size_t colon = text.rfind(':');
    ClipMoment moment{text.substr(0, colon)};
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + (colon + 1), end, moment.seconds);
    require(colon != text.npos && read.ec == std::errc() && read.ptr == end && moment.seconds >= 0 &&
                std::isfinite(moment.seconds),
            "--pose needs a clip and the seconds into it, such as walk:0.5");
    return moment;
}

int forward(const ChildResult& result) {
    print_child_result(result);
    return result.status;
}

int convert(Request& request) {
    if (!request.up.empty()) request.options.up = static_cast<UpAxis>(lower_case(request.up)[0] - 'x');
    request.options.clips.assign(request.clips.begin(), request.clips.end());
    const std::filesystem::path input = request.inputs.front();
    const std::filesystem::path output = request.output;
    const bool names_format = has_suffix(output, ".smf") || has_suffix(output, ".glb") || has_suffix(output, ".gltf") ||
                              has_suffix(output, ".obj");
    const bool many = request.inputs.size() > 1 || std::filesystem::is_directory(input);
    if (!output.has_filename() || (!names_format && (many || std::filesystem::is_directory(output)))) {
        request.batch.inputs.assign(request.inputs.begin(), request.inputs.end());
        request.batch.folder = output;
        return convert_batch(request.batch, request.options);
    }
    require(!many, "several models need a folder to go to, such as -o models/");
    require(names_format, "the output must end in .smf, .glb, .gltf or .obj, or in / for a folder");
    if (request.in_process || (is_own_model(input) && request.clips.empty()))
        return convert_file(input, output, request.options);
    return forward(run_child(input, conversion_arguments(input, output, request.options)));
}

int inform(const Request& request) {
    if (request.in_process || is_own_model(request.info_file)) return print_info(request.info_file, request.as_json);
    std::vector<std::string> arguments{"info", std::filesystem::absolute(request.info_file).string()};
    if (request.as_json) arguments.emplace_back("--json");
    return forward(run_child(request.info_file, arguments));
}

int run(int argc, char** argv) {
    CLI::App app("Converts models to Scorchcore's SMF, and back out.", "modelconv");
    // A path may start with a slash on Windows too.
    app.allow_windows_style_options(false);
    Request request;
    ConvertOptions& options = request.options;
    app.footer(examples);
    app.set_version_flag("--version", "modelconv " SCORCHCORE_VERSION);
    app.add_option("IN", request.inputs, "Models, or folders of them")->type_name("");
    app.add_option("-o,--output", request.output, "OUT.smf, .glb, .gltf or .obj, or FOLDER/")->type_name("OUT");
    app.add_option("--scale", options.scale, "Multiply the size")->type_name("F");
    app.add_option("--up", request.up, "The file's up axis, in place of what it states")
        ->check(CLI::IsMember({"x", "y", "z", "X", "Y", "Z"}).description(""))
        ->type_name("x|y|z");
    app.add_option("--yaw", options.yaw, "Turn anticlockwise, seen from above")->type_name("DEG");
    const CLI::Option* fit =
        app.add_option("--fit", options.fit, "Make the longest side this long")->type_name("METRES");
    app.add_flag("--centre,--center", options.center, "Move the middle to the origin");
    app.add_flag("--ground", options.ground, "Move the lowest point to z = 0");
    app.add_option("--simplify", options.simplify, "Keep this share of the triangles")->type_name("RATIO");
    app.add_option("--crease", options.crease, "Where normals are missing, edges sharper than this stay sharp (40)")
        ->type_name("DEG");
    app.add_option("--clips", request.clips, "Add the clips of files that share its skeleton")->type_name("FILE");
    app.add_option_function<std::string>(
           "--pose", [&](const std::string& text) { options.pose = parse_moment(text); },
           "Freeze it at that moment of a clip")
        ->type_name("CLIP:SECONDS");
    app.add_option("--to", request.batch.extension, "The format for a folder (smf)")
        ->check(CLI::IsMember({"smf", "glb", "gltf", "obj"}).description(""))
        ->type_name("smf|glb|gltf|obj");
    app.add_option("-j,--jobs", request.batch.jobs, "Files to convert at once (one a core)")->type_name("N");
    app.add_flag(in_process_flag, request.in_process)->group("");
    CLI::App* info = app.add_subcommand("info", "Print a model's counts, bounds, textures and clips");
    info->add_option("FILE", request.info_file, "Any model")->required()->type_name("");
    info->add_flag("--json", request.as_json, "As one line of JSON");
    try {
        app.parse(argc, argv);
        if (info->parsed()) return inform(request);
        check(request, fit->count() > 0);
        return convert(request);
    } catch (const CLI::ParseError& error) {
        const int status = app.exit(error) == 0 ? 0 : wrong_usage;
        flush_output();
        return status;
    }
}

}  // namespace
}  // namespace scorchcore

int main(int argc, char** argv) {
    scorchcore::os::prepare_console();
    try {
        return scorchcore::run(argc, argv);
    } catch (const std::exception& error) {
        return scorchcore::report_error(error.what());
    }
}
