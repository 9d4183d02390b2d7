#pragma once

#include "core/piety/model/gods.h"
#include "core/staff/hero.h"

#include "core/common/savedfield.h"

namespace yendor {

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

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"role", &Status::role},
                          SavedField{"turn", &Status::turn},
                          SavedField{"level", &Status::level},
                          SavedField{"hp", &Status::hp},
                          SavedField{"maxHp", &Status::maxHp},
                          SavedField{"energy", &Status::energy},
                          SavedField{"maxEnergy", &Status::maxEnergy},
                          SavedField{"gold", &Status::gold},
                          SavedField{"intelligence", &Status::intelligence},
                          SavedField{"wisdom", &Status::wisdom},
                          SavedField{"charisma", &Status::charisma},
                          SavedField{"encumbrance", &Status::encumbrance},
                          SavedField{"strangling", &Status::strangling}};
    }

    /// Takes over all that `news` knows.
    void update(const Status& news)
    {
        const auto take = [&](auto member) { this->*member = news.*member ? news.*member : this->*member; };
        std::apply([&](const auto&... fields) { (take(fields.member), ...); }, savedFields());
    }

    friend bool operator==(const Status&, const Status&) = default;
};

} // namespace yendor
