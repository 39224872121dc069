// Every text format, saved as people's editors save it, reads the same or names the cause.

#include <gtest/gtest.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level.hpp"
#include "formats/model.hpp"
#include "formats/pack.hpp"
#include "game/artillery/rules.hpp"
#include "game/client/settings/settings.hpp"
#include "game/content/looks.hpp"
#include "game/mech/rules.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    for (std::size_t at = 0; (at = text.find(old_part, at)) != text.npos; at += new_part.size())
        text.replace(at, old_part.size(), new_part);
    return text;
}

std::string as_utf16(std::string_view text) {
    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide += {letter, '\0'};
    return wide;
}

struct Format {
    const char* name;
    std::string text;
    /// Gives what was read, as text to compare.
    std::function<std::string(const fs::path& file, const AssetPaths& paths)> read;
};

std::vector<Format> formats() {
    const auto sample = [](const char* name) { return file_bytes(source_folder() / "tests/samples" / name); };
    return {
        {"a.level.json", replaced(sample("level-1/sample.level.json"), "heights.png", ""),
         [](const fs::path& file, const AssetPaths&) { return level_text(read_level(file)); }},
        {"a.smf", sample("hatch-v2.smf"),
         [](const fs::path& file, const AssetPaths&) { return smf_text(read_smf(file)); }},
        {"a.model.json", sample("hatch-v1.model.json"),
         [](const fs::path& file, const AssetPaths&) { return model_text(read_model(file)); }},
        {pack_manifest_name, pack_manifest_text({"Tour", "", {"a.level.json", "b.level.json"}}),
         [](const fs::path& file, const AssetPaths&) { return pack_manifest_text(read_pack_manifest(file)); }},
        {"rules/mech.json", "{\n  \"gravity\": 3.5\n}\n",
         [](const fs::path&, const AssetPaths& paths) { return std::to_string(mech::load_rules(paths).gravity); }},
        {"rules/artillery.json", "{\n  \"drag\": 0.0035\n}\n",
         [](const fs::path&, const AssetPaths& paths) { return std::to_string(artillery::load_rules(paths).drag); }},
        {"styles/brick.json", "{\n  \"storey\": 4.5\n}\n",
         [](const fs::path&, const AssetPaths& paths) { return std::to_string(load_style(paths, "brick").storey); }},
        {"settings.json", sample("settings-v1.json"), [](const fs::path& file, const AssetPaths&) {
             const client::SettingsStore store(file);
             if (!store.problem().empty()) throw Error(store.problem());
             return store.get().difficulty + json_line(store.get().size);
         }}};
}

std::string read_as(const Format& format, const std::string& name, const std::string& text) {
    const TempFolder folder;
    const fs::path home = "Mina filer (é) 100%";
    return format.read(folder.write(home / name, text), {{folder / home, shipped_assets()}});
}

TEST(AsPeopleSaveThem, AllFormatsReadTheSame) {
    for (const Format& format : formats()) {
        SCOPED_TRACE(format.name);
        const std::string& text = format.text;
        const std::string expected = read_as(format, format.name, text);
        for (const std::string& variant :
             {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
              "\n\n" + replaced(text, "\n", " \t\n\n"), replaced(text, "  ", "\t"), text.substr(0, text.size() - 1)}) {
            EXPECT_EQ(read_as(format, format.name, variant), expected) << variant;
        }
        std::string shouted = format.name;
        for (char& letter : shouted) letter = static_cast<char>(std::toupper(letter));
        EXPECT_EQ(read_as(format, shouted, text), expected);
    }
}

TEST(AsPeopleSaveThem, WhatCannotBeReadNamesItsFileAndCause) {
    for (const Format& format : formats()) {
        SCOPED_TRACE(format.name);
        const std::string& text = format.text;
        const auto failure = [&](const std::string& variant) {
            return error_of([&] { read_as(format, format.name, variant); });
        };
        EXPECT_CONTAINS(failure(as_utf16(text)), "UTF-16");
        for (const std::string& broken : {std::string(), text.substr(0, text.size() / 2), text + text})
            EXPECT_CONTAINS(failure(broken), format.name);
        if (!has_suffix(format.name, ".json")) continue;
        for (const std::string& broken :
             {replaced(text, "\"", "”"), "// mine\n" + text, text.substr(0, text.rfind('}')) + ",}"})
            EXPECT_CONTAINS(failure(broken), std::string(format.name) + ": line ");
        // A key in another letter case must not be taken for an absent one.
        std::string capital = text;
        const std::size_t key = capital.find('"') + 1;
        capital[key] = static_cast<char>(std::toupper(capital[key]));
        EXPECT_CONTAINS(failure(capital), format.name);
    }
}

}  // namespace
}  // namespace scorchcore::test
