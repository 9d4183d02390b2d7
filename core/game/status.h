#pragma once

#include "core/piety/model/gods.h"
#include "core/staff/hero.h"

#include <QJsonObject>

namespace yendor {

class JsonField;

/// The hero's figures as last seen or typed, for every tool. Whatever is empty is not known.
struct Status {
    std::optional<piety::Role> role{};
    std::optional<int> turn{};
    std::optional<int> level{};
    std::optional<int> hp{};
    std::optional<int> maxHp{};
    std::optional<int> energy{};
    std::optional<int> maxEnergy{};
    std::optional<int> gold{};
    std::optional<int> intelligence{};
    std::optional<int> wisdom{};
    std::optional<int> charisma{};
    std::optional<staff::Encumbrance> encumbrance{};
    std::optional<bool> strangling{};

    /// Takes over all that `news` knows.
    void update(const Status& news);

    friend bool operator==(const Status&, const Status&) = default;
};

[[nodiscard]] QJsonObject toJson(const Status& status);
[[nodiscard]] Status readStatus(const JsonField& field);

} // namespace yendor
