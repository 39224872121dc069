#include "modelconv/jobs.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "modelconv/mesh/names.hpp"
#include "modelconv/read/readers.hpp"
#include "modelconv/write/writers.hpp"
#include "platform/input_guard.hpp"
#include "platform/os.hpp"
#include "platform/terminal.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

void print_warnings(const fs::path& input, const Warnings& warnings) {
    for (const std::string& warning : warnings)
        print_message(fmt::format("modelconv: warning: {}: {}", input.string(), clean_name(warning)));
}

/// The user names only the SMF, and may not expect the builder's work beside it to go too.
void protect_builder_work(const fs::path& output) {
    const fs::path file = model_paths(output).model;
    if (std::error_code missing; !fs::exists(file, missing) || fs::is_empty(file, missing)) return;
    Model model;
    try {
        model = read_model(file);
    } catch (const Error& error) {
        throw Error(file, error.place(),
                    error.cause() +
                        ". It may hold work from the builder, so it is not replaced: mend it, remove it, or choose "
                        "another name");
    }
    for (const ModelPart& part : model.parts) {
        if (part.shape)
            throw Error(
                file,
                "it holds work from the builder, which converting would replace; choose another name, or remove it");
    }
}

/// Runs `job`, and makes sure that any failure names the input.
template <typename Job>
int guarded(const fs::path& input, Job job) {
    try {
        job();
        return 0;
    } catch (const Error& error) {
        const std::string message = error.what();
        return report_error(error.file() == input ? message : input.string() + ": " + message);
    } catch (const std::bad_alloc&) {
        return report_error(input.string() + ": there is not enough memory to read it");
    } catch (const std::exception& error) {
        return report_error(input.string() + ": " + error.what());
    }
}

}  // namespace

int report_error(std::string_view message) {
    print_message(fmt::format("modelconv: error: {}", clean_name(message)));
    return 1;
}

int convert_file(const fs::path& input, const fs::path& output, const ConvertOptions& options) {
    return guarded(input, [&] {
        std::error_code absent;
        if (fs::equivalent(input, output, absent))
            throw Error(input, "the output would replace the input; give it another name");
        Warnings warnings;
        if (has_suffix(output, ".smf")) protect_builder_work(output);
        const InputGuard guard;
        InputGuard::note(input);
        for (const fs::path& lender : options.clips) InputGuard::note(lender);
        const TexturedModel model = convert_model(input, options, warnings);
        InputGuard::inputs_are_read();
        if (has_suffix(output, ".smf")) {
            write_own_files(output, model);
        } else if (has_suffix(output, ".obj")) {
            if (!model.model.clips.empty()) warnings.insert("clips are left out, since OBJ has none; glTF keeps them");
            write_obj(output, model);
        } else {
            write_gltf(output, model);
        }
        print_warnings(input, warnings);
    });
}

int print_info(const fs::path& input, bool as_json) {
    return guarded(input, [&] {
        Warnings warnings;
        TexturedModel found;
        if (is_own_model(input)) {
            ModelFiles files = read_model_files(input);
            found = {std::move(files.smf), std::move(files.model)};
            if (!files.warning.empty()) warnings.insert(files.warning);
        } else {
            found = convert_model(input, {}, warnings);
        }
        Json::Array textures;
        Json::Array clips;
        Json::Array sockets;
        for (const std::string& texture : model_textures(found.smf, found.model))
            textures.emplace_back(clean_name(texture));
        for (const ModelClip& clip : found.model.clips) clips.emplace_back(clip.name);
        for (const ModelPart& part : found.model.parts) {
            for (const ModelSocket& socket : part.sockets) sockets.emplace_back(socket.name);
        }
        std::set<std::string_view> bones;
        for (const SmfObject& object : found.smf.objects) {
            for (const SkinBone& bone : object.skin.bones) bones.insert(bone.part);
        }
        const SmfBounds bounds = smf_bounds(found.smf);
        const Json::Object info{{"objects", found.smf.objects.size()},
                                {"vertices", smf_vertex_count(found.smf)},
                                {"triangles", smf_triangle_count(found.smf)},
                                {"bounds", Json::Array{bounds.min, bounds.max}},
                                {"textures", textures},
                                {"size", bounds.max - bounds.min},
                                {"parts", found.model.parts.size()},
                                {"sockets", sockets},
                                {"clips", clips},
                                {"bones", bones.size()}};
        print_warnings(input, warnings);
        if (as_json) return print_line(json_line(info));
        for (const auto& [name, value] : info) print_line(fmt::format("{:<10} {}", name, json_line(value)));
    });
}

std::vector<std::string> conversion_arguments(const fs::path& input, const fs::path& output,
                                              const ConvertOptions& options) {
    std::vector<std::string> arguments{"--output=" + output.string(), fmt::format("--simplify={}", options.simplify),
                                       fmt::format("--crease={}", options.crease), fmt::format("--yaw={}", options.yaw),
                                       fmt::format("--scale={}", options.scale)};
    if (options.up) arguments.push_back(fmt::format("--up={}", "xyz"[static_cast<int>(*options.up)]));
    if (options.pose) arguments.push_back(fmt::format("--pose={}:{}", options.pose->clip, options.pose->seconds));
    if (options.fit > 0) arguments.push_back(fmt::format("--fit={}", options.fit));
    if (options.center) arguments.emplace_back("--centre");
    if (options.ground) arguments.emplace_back("--ground");
    arguments.insert(arguments.end(), {"--", input.string()});
    // At the front, where another flag ends their list.
    for (auto file = options.clips.rbegin(); file != options.clips.rend(); ++file)
        arguments.insert(arguments.begin(), "--clips=" + file->string());
    return arguments;
}

ChildResult run_child(const fs::path& input, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {os::executable_path().string(), in_process_flag});
    os::ProcessResult result = os::run_process(arguments);
    if (result.exit_code == 0 || result.exit_code == 1)
        return {result.exit_code, std::move(result.out), std::move(result.err)};
    return {1,
            {},
            fmt::format("modelconv: error: {}: the importer crashed on it (signal {}); the file is damaged, or needs "
                        "exporting again as glTF\n",
                        input.string(), result.signal)};
}

void print_child_result(const ChildResult& result) {
    const auto without_line_end = [](std::string_view text) { return text.substr(0, text.find_last_not_of('\n') + 1); };
    if (!result.err.empty()) print_message(without_line_end(result.err));
    if (!result.out.empty()) print_line(without_line_end(result.out));
}

}  // namespace scorchcore
