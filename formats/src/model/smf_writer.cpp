#include <algorithm>
#include <charconv>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <span>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/smf.hpp"
#include "platform/decimal.hpp"
#include "platform/parallel.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t lines_a_piece = 16384;
constexpr std::size_t usual_line_length = 112;

/// Some of an object's lines, which are numbered through its vertices and then
/// its faces.
struct Run {
    const SmfObject* object;
    std::size_t first;
    std::size_t end;
};

class RunWriter {
public:
    RunWriter(std::string& out, const SmfObject& object, const std::filesystem::path& file)
        : out_(out), object_(object), file_(file) {}

    void write(std::size_t first, std::size_t end) {
        const std::size_t vertices = object_.vertices.size();
        if (first == 0) write_header();
        for (std::size_t line = first; line < end; ++line) {
            if (line < vertices) {
                write_vertex(object_.vertices[line]);
            } else if (line == vertices) {
                out_ += fmt::format("{}\n", object_.indices.size() / 3);
            } else {
                write_face(&object_.indices[(line - vertices - 1) * 3]);
            }
        }
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(file_, fmt::format("object \"{}\"", object_.name), cause);
    }

    void write_header() {
        const SmfMaterial& material = object_.material;
        if (object_.indices.size() % 3 != 0) fail("its indices do not come in threes");
        for (const std::string& text : {object_.name, material.texture}) {
            if (text.find_first_of("\r\n") != text.npos) fail("a name cannot hold a line end");
            out_ += fmt::format("\"{}\"\n", text);
        }
        for (const glm::vec3& color : {material.ambient, material.diffuse, material.emissive, material.specular}) {
            if (std::min({color.r, color.g, color.b}) < 0 || std::max({color.r, color.g, color.b}) > 1) {
                fail("a colour is outside the range 0 to 1");
            }
            write_numbers({color.r, color.g, color.b});
        }
        if (material.glossiness < 0 || material.glossiness > 100) fail("glossiness is outside the range 0 to 100");
        write_numbers({material.glossiness});
        out_ += fmt::format("{}\n", object_.vertices.size());
    }

    void write_vertex(const SmfVertex& vertex) {
        const glm::vec3 position = vertex.position;
        const glm::vec3 normal = unit_normal(vertex.normal);
        write_numbers({position.x, position.y, position.z, normal.x, normal.y, normal.z, vertex.uv.x, vertex.uv.y});
    }

    void write_numbers(std::initializer_list<float> numbers) {
        char line[8 * (longest_decimal + 1)];
        char* end = line;
        for (const float number : numbers) {
            if (!std::isfinite(number)) fail("it holds a number that is not finite");
            end = write_decimal(end, number);
            *end++ = ' ';
        }
        end[-1] = '\n';
        out_.append(line, static_cast<std::size_t>(end - line));
    }

    void write_face(const std::uint32_t* corners) {
        constexpr int longest_index = 10;
        char line[3 * (longest_index + 1)];
        char* end = line;
        for (const std::uint32_t index : std::span(corners, 3)) {
            if (index >= object_.vertices.size()) fail("a face names a vertex that does not exist");
            end = std::to_chars(end, end + longest_index, index + 1).ptr;
            *end++ = ' ';
        }
        end[-1] = '\n';
        out_.append(line, static_cast<std::size_t>(end - line));
    }

    std::string& out_;
    const SmfObject& object_;
    const std::filesystem::path& file_;
};

template <typename Action>
std::exception_ptr failure_of(Action action) {
    try {
        action();
        return nullptr;
    } catch (...) {
        return std::current_exception();
    }
}

/// Cuts large objects, and gathers small ones, into pieces of equal work.
std::vector<std::vector<Run>> plan_pieces(const Smf& smf) {
    std::vector<std::vector<Run>> pieces(1);
    std::size_t room = lines_a_piece;
    for (const SmfObject& object : smf.objects) {
        const std::size_t lines = object.vertices.size() + 1 + object.indices.size() / 3;
        for (std::size_t first = 0; first < lines;) {
            if (room == 0) {
                pieces.emplace_back();
                room = lines_a_piece;
            }
            const std::size_t count = std::min(room, lines - first);
            pieces.back().push_back({&object, first, first + count});
            first += count;
            room -= count;
        }
    }
    return pieces;
}

}  // namespace

void stream_smf(const Smf& smf, const std::filesystem::path& file, const std::function<void(std::string_view)>& sink) {
    if (smf_triangle_count(smf) > limits::model_triangles) {
        throw Error(file, "the model is above the limit of 20 million triangles");
    }
    const std::vector<std::vector<Run>> plan = plan_pieces(smf);
    sink(fmt::format("\"Simple Model File v2.0\"\n{}\n", smf.objects.size()));
    // Each thread formats a piece, then waits its turn to hand it over, so memory holds only a piece a thread.
    // Not by std::atomic's wait(), which with GCC 12 on Windows can miss its notification.
    std::mutex handing_over;
    std::condition_variable turn_passed;
    std::size_t turn = 0;
    std::exception_ptr first_failure;
    std::uintmax_t bytes = 0;
    run_in_parallel(plan.size(), [&](std::size_t piece) {
        std::string text;
        std::exception_ptr failure = failure_of([&] {
            if (plan.size() > 1) text.reserve(lines_a_piece * usual_line_length);
            for (const Run& run : plan[piece]) RunWriter(text, *run.object, file).write(run.first, run.end);
        });
        std::unique_lock lock(handing_over);
        turn_passed.wait(lock, [&] { return turn == piece; });
        if (!first_failure && !failure) {
            failure = failure_of([&] {
                bytes += text.size();
                if (bytes > limits::model_bytes) throw Error(file, "it would be above the limit of 2 GiB; simplify it");
                sink(text);
            });
        }
        if (!first_failure) first_failure = failure;
        failure = first_failure;
        ++turn;
        turn_passed.notify_all();
        if (failure) std::rethrow_exception(failure);
    });
}

std::string smf_text(const Smf& smf) {
    std::string text;
    stream_smf(smf, {}, [&](std::string_view piece) { text += piece; });
    return text;
}

void write_smf(const std::filesystem::path& file, const Smf& smf) {
    FileWriter writer(file);
    stream_smf(smf, file, [&](std::string_view piece) { writer.append(piece); });
    writer.commit();
}

std::string smf_hash(const Smf& smf) {
    ContentHasher hasher;
    stream_smf(smf, {}, [&](std::string_view piece) { hasher.add(piece); });
    return hash_text(hasher.hash());
}

}  // namespace scorchcore
