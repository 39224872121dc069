#pragma once

#include <memory>

#include "editor/document/core/history.hpp"
#include "editor/shapes/bake.hpp"

namespace scorchcore {

/// A model being built: its parts and clips, the selection, and their history. It holds no playhead, so what is saved
/// cannot depend on one.
class ModelDocument {
public:
    using Change = std::function<void(Model&)>;

    explicit ModelDocument(ModelSource source = {});
    ModelDocument(const ModelDocument&) = delete;
    ModelDocument& operator=(const ModelDocument&) = delete;

    const Model& model() const { return model_; }
    const Smf& meshes() const { return meshes_; }
    History& history() { return history_; }
    const History& history() const { return history_; }
    /// Rises with every change to the model, undo included.
    std::uint64_t revision() const { return revision_; }

    /// Opens a step for `change` to add to. Commit or cancel it through history().
    void begin(std::string label);
    /// Runs `change` on the model and brings the twins of changed parts into line. The step keeps only the parts and
    /// clips that differ. If `change` throws, nothing has happened.
    void change(const Change& change);
    /// A whole step.
    void edit(std::string label, const Change& change);
    /// Adds another model's parts and clips, as a whole step, and selects them.
    void add_model(ModelSource other, const std::string& parent);

    /// Names of parts; the last is the one that the panels show.
    const std::vector<std::string>& selection() const { return selection_; }
    void select(std::vector<std::string> names) { selection_ = std::move(names); }
    void toggle(const std::string& name);
    bool is_selected(const std::string& name) const;
    /// Null where nothing is selected.
    const ModelPart* active() const;

private:
    template <typename Item>
    void record(std::vector<Item>& items, std::vector<Item> changed);

    Model model_;
    Smf meshes_;  ///< only ever added to, so that undo and redo find their objects
    History history_;
    std::vector<std::string> selection_;
    std::uint64_t revision_ = 1;
};

}  // namespace scorchcore
