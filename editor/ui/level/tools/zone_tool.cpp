#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/ui/level/tools/outline_sketch.hpp"

namespace scorchcore {
namespace {

class ZoneTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        const std::optional<Ring> outline = sketch_.update(editor_);
        if (!outline) return;
        std::set<std::string> taken = object_names(document_);
        document_.edit("draw zone", [&] {
            document_.select({document_.add(Zone{{claim_id(taken, "zone")}, *outline})});
        });
    }

    std::string hint() const override {
        return sketch_.hint("Drag out a box, or click out a polygon: a place for the mission to watch.");
    }
    bool reset() override { return sketch_.reset(); }

private:
    OutlineSketch sketch_{false};
};

}  // namespace

std::unique_ptr<Tool> make_zone_tool(LevelEditor& editor) {
    return std::make_unique<ZoneTool>(editor);
}

}  // namespace scorchcore
