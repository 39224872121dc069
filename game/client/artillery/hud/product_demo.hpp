#pragma once

#include <glm/vec2.hpp>
#include <imgui.h>

#include "game/artillery/match.hpp"

namespace scorchcore::client {

/// The shop's preview: the real rules play one use of a product on a small range, over and over, seen from the side.
class ProductDemo {
public:
    ProductDemo(const artillery::Rules& rules, std::size_t product);

    std::size_t product() const { return product_; }
    void advance(int ticks);
    /// Fills a rectangle of the window. The product's owner is drawn in `color`.
    void draw(ImDrawList& list, glm::vec2 min, glm::vec2 max, glm::vec3 color) const;
    const artillery::State& state() const { return state_; }

private:
    struct Burst {
        glm::vec3 center{0};
        float radius = 0;
        std::size_t weapon = 0;
        int began_at = 0;
    };

    void restart();
    artillery::Input next_input() const;

    std::size_t product_;
    artillery::MatchConfig config_;
    artillery::State state_;
    std::size_t weapon_ = 0;  ///< What is fired: the product, or what shows an item's use.
    int user_ = 0;            ///< The seat that holds the product.
    float miss_ = 0;          ///< Metres beyond the target that the shot is aimed.
    int ticks_ = 0;
    int ends_at_ = 0;
    std::vector<glm::vec3> trail_;
    std::vector<Burst> bursts_;
};

}  // namespace scorchcore::client
