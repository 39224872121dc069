#include "editor/merge/json_merge.hpp"

#include <algorithm>
#include <map>

namespace scorchcore {
namespace {

/// An object's members by key, or a list's entries by id.
struct KeyedValues {
    std::vector<std::pair<std::string_view, const Json*>> ordered;
    std::map<std::string_view, std::size_t> places;

    bool add(std::string_view key, const Json& value) {
        ordered.emplace_back(key, &value);
        return places.emplace(key, ordered.size() - 1).second;
    }
    std::optional<std::size_t> place_of(std::string_view key) const {
        const auto found = places.find(key);
        return found == places.end() ? std::nullopt : std::optional(found->second);
    }
    const Json* find(std::string_view key) const {
        const auto place = place_of(key);
        return place ? ordered[*place].second : nullptr;
    }
};

/// Nothing for a value that is of the other kind, or has no keys. An absent value has none of its own.
std::optional<KeyedValues> keyed(const Json* value, bool as_list) {
    KeyedValues values;
    if (!value) return values;
    if (const auto* members = value->get_if<Json::Object>(); members && !as_list) {
        for (const auto& member : *members) values.add(member.first, member.second);
        return values;
    }
    const auto* items = value->get_if<Json::Array>();
    if (!items || !as_list) return std::nullopt;
    for (const Json& item : *items) {
        const Json* id = item.find("id");
        if (!id || !id->get_if<std::string>() || !values.add(*id->get_if<std::string>(), item)) return std::nullopt;
    }
    return values;
}

bool keeps_order(const KeyedValues& side, const KeyedValues& base) {
    std::size_t last = 0;
    return std::ranges::all_of(side.ordered, [&](const auto& entry) {
        const std::size_t place = base.place_of(entry.first).value_or(last);
        return std::exchange(last, place) <= place;
    });
}

/// The keys of both sides, in the order of the one that has changed it. What only the other has comes after the key
/// that it follows there, and after what the first has added at that place.
std::vector<std::string_view> merged_order(const KeyedValues& base, const KeyedValues& ours,
                                           const KeyedValues& theirs) {
    const bool ours_leads = keeps_order(theirs, base) || !keeps_order(ours, base);
    const KeyedValues& leading = ours_leads ? ours : theirs;
    const KeyedValues& other = ours_leads ? theirs : ours;
    std::multimap<std::size_t, std::string_view> before;
    std::size_t next = 0;
    for (const auto& [key, value] : other.ordered) {
        if (const auto place = leading.place_of(key)) {
            next = *place + 1;
            continue;
        }
        while (next < leading.ordered.size() && !other.find(leading.ordered[next].first)) ++next;
        before.emplace(next, key);
    }
    std::vector<std::string_view> order;
    auto added = before.begin();
    for (std::size_t place = 0; place <= leading.ordered.size(); ++place) {
        for (; added != before.end() && added->first == place; ++added) order.push_back(added->second);
        if (place < leading.ordered.size()) order.push_back(leading.ordered[place].first);
    }
    return order;
}

bool is_same_value(const Json* a, const Json* b) {
    return a && b ? *a == *b : a == b;
}

struct JsonMerger {
    std::vector<JsonConflict>& conflicts;
    const std::function<bool(std::size_t)>& takes_theirs;

    /// Null stands for a value that is absent, and so does an empty result.
    std::optional<Json> merge(const Json* base, const Json* ours, const Json* theirs, const JsonConflict& place) {
        const auto copy_of = [](const Json* value) { return value ? std::optional(*value) : std::nullopt; };
        if (is_same_value(ours, theirs) || is_same_value(base, theirs)) return copy_of(ours);
        if (is_same_value(base, ours)) return copy_of(theirs);
        if (ours && theirs) {
            const bool as_list = ours->get_if<Json::Array>() != nullptr;
            const auto our_values = keyed(ours, as_list);
            const auto their_values = keyed(theirs, as_list);
            const auto base_values = keyed(base, as_list);
            if (our_values && their_values && base_values)
                return merge_keyed(*base_values, *our_values, *their_values, as_list, place);
        }
        JsonConflict& conflict = conflicts.emplace_back(place);
        conflict.base = base ? *base : Json();
        conflict.ours = ours ? *ours : Json();
        conflict.theirs = theirs ? *theirs : Json();
        return copy_of(takes_theirs && takes_theirs(conflicts.size() - 1) ? theirs : ours);
    }

    Json merge_keyed(const KeyedValues& base, const KeyedValues& ours, const KeyedValues& theirs, bool as_list,
                     const JsonConflict& place) {
        Json::Array items;
        Json::Object members;
        for (const std::string_view key : merged_order(base, ours, theirs)) {
            JsonConflict inner = place;
            if (as_list && place.list.empty()) {
                inner = {place.field, std::string(key), ours.place_of(key), theirs.place_of(key)};
            } else {
                inner.field.append(place.field.empty() ? "" : ".").append(key);
            }
            std::optional<Json> value = merge(base.find(key), ours.find(key), theirs.find(key), inner);
            if (value && as_list) items.push_back(std::move(*value));
            if (value && !as_list) members.emplace_back(key, std::move(*value));
        }
        return as_list ? Json(std::move(items)) : Json(std::move(members));
    }
};

}  // namespace

Json merge_json(const Json* base, const Json& ours, const Json& theirs, std::vector<JsonConflict>& conflicts,
                const std::function<bool(std::size_t)>& takes_theirs) {
    return JsonMerger{conflicts, takes_theirs}.merge(base, &ours, &theirs, {}).value_or(Json());
}

}  // namespace scorchcore
