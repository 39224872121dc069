#include "editor/document/model/model_document.hpp"

#include <algorithm>

#include "editor/document/model/part_edits.hpp"

namespace scorchcore {

ModelDocument::ModelDocument(ModelSource source) : model_(std::move(source.model)), meshes_(std::move(source.meshes)) {}

void ModelDocument::begin(std::string label) {
    history_.begin(std::move(label), [this, other = selection_]() mutable { selection_.swap(other); });
}

template <typename Item>
void ModelDocument::record(std::vector<Item>& items, std::vector<Item> changed) {
    if (items == changed) return;
    // Only the stretch between what is equal at both ends is kept.
    const auto [old_first, first] = std::mismatch(items.begin(), items.end(), changed.begin(), changed.end());
    const auto [old_last, last] =
        std::mismatch(items.rbegin(), std::reverse_iterator(old_first), changed.rbegin(), std::reverse_iterator(first));
    history_.apply([this, &items, at = old_first - items.begin(), count = old_last.base() - old_first,
                    other = std::vector<Item>(first, last.base())]() mutable {
        std::vector<Item> taken(items.begin() + at, items.begin() + at + count);
        items.insert(items.erase(items.begin() + at, items.begin() + at + count), other.begin(), other.end());
        count = std::ssize(other);
        other = std::move(taken);
        ++revision_;
    });
}

void ModelDocument::change(const Change& change) {
    Model changed = model_;
    change(changed);
    update_twins(model_, changed, selection_);
    record(model_.parts, std::move(changed.parts));
    record(model_.clips, std::move(changed.clips));
    if (changed.breakage != model_.breakage) {
        history_.apply([this, other = std::move(changed.breakage)]() mutable {
            std::swap(model_.breakage, other);
            ++revision_;
        });
    }
    std::erase_if(selection_, [&](const std::string& name) { return part_named(model_, name) == nullptr; });
}

void ModelDocument::edit(std::string label, const Change& edit_model) {
    begin(std::move(label));
    try {
        change(edit_model);
    } catch (...) {
        history_.cancel();
        throw;
    }
    history_.commit();
}

void ModelDocument::add_model(ModelSource other, const std::string& parent) {
    for (ModelPart& part : other.model.parts) {
        if (part.shape && part.shape->kind == ShapeKind::mesh)
            part.shape->object += static_cast<int>(meshes_.objects.size());
    }
    for (SmfObject& object : other.meshes.objects) meshes_.objects.push_back(std::move(object));
    edit("Add a model", [&](Model& model) { selection_ = merge_model(model, std::move(other.model), parent); });
}

void ModelDocument::toggle(const std::string& name) {
    if (std::erase(selection_, name) == 0) selection_.push_back(name);
}

bool ModelDocument::is_selected(const std::string& name) const {
    return std::find(selection_.begin(), selection_.end(), name) != selection_.end();
}

const ModelPart* ModelDocument::active() const {
    return selection_.empty() ? nullptr : part_named(model_, selection_.back());
}

}  // namespace scorchcore
