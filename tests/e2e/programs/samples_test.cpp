// The editor's own stored files, as the first release wrote them. The other formats' samples are opened beside their
// readers' tests.

#include <cstdlib>

#include <gtest/gtest.h>

#include "editor/document/core/backups.hpp"
#include "editor/document/level/edits/fragment.hpp"
#include "editor/document/level/edits/object_edits.hpp"
#include "editor/ui/widgets/preferences.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

fs::path sample(const char* name) {
    return source_folder() / "tests/samples" / name;
}

TEST(FrozenSamples, TheEditorsSettingsOpenWhole) {
    const TempFolder home;
    const fs::path file = home.write("scorchcore/editor.json", file_bytes(sample("editor-settings-v1.json")));
    test::set_environment("XDG_CONFIG_HOME", home.path().string());
    const Preferences preferences = load_preferences();
    EXPECT_EQ(preferences, (Preferences{{"levels/town.level.json"}, 1.5f, 2, 240, 320, 180, {{"later", true}}}));
    save_preferences(preferences);
    EXPECT_EQ(read_json(file), read_json(sample("editor-settings-v1.json")));
    test::set_environment("XDG_CONFIG_HOME", "");
}

TEST(FrozenSamples, ABackupIsOfferedAndOpens) {
    const std::vector<Recovery> recoveries = Backups::recoveries(sample("backups-v1"));
    ASSERT_EQ(recoveries.size(), 1U);
    EXPECT_EQ(recoveries[0].original, "levels/town.level.json");
    EXPECT_EQ(read_level(recoveries[0].backup).name, "Unsaved");
}

TEST(FrozenSamples, APrefabOpens) {
    const fs::path file = sample("kiosk-v1.prefab.json");
    const Fragment fragment = parse_fragment(file_bytes(file), file);
    ASSERT_EQ(fragment.objects.size(), 2U);
    EXPECT_EQ(std::get<Building>(fragment.objects[0]).height, 12);
    EXPECT_EQ(fragment.folder, file.parent_path());
}

}  // namespace
}  // namespace scorchcore::test
