#include "core/game/status.h"

#include "core/common/jsonfield.h"
#include "core/common/limits.h"

namespace yendor {
namespace {

/// Calls `visit` with each field's key and member.
template <typename Visitor>
void forEachStatusField(Visitor visit)
{
    visit("role", &Status::role);
    visit("turn", &Status::turn);
    visit("level", &Status::level);
    visit("hp", &Status::hp);
    visit("maxHp", &Status::maxHp);
    visit("energy", &Status::energy);
    visit("maxEnergy", &Status::maxEnergy);
    visit("gold", &Status::gold);
    visit("intelligence", &Status::intelligence);
    visit("wisdom", &Status::wisdom);
    visit("charisma", &Status::charisma);
    visit("encumbrance", &Status::encumbrance);
    visit("strangling", &Status::strangling);
}

} // namespace

void Status::update(const Status& news)
{
    forEachStatusField([&](const char*, auto member) {
        if (news.*member) {
            this->*member = news.*member;
        }
    });
}

QJsonObject toJson(const Status& status)
{
    QJsonObject json;
    forEachStatusField([&]<typename Value>(const char* key, std::optional<Value> Status::* member) {
        if (const std::optional<Value>& value = status.*member) {
            if constexpr (KeyedEnum<Value>) {
                json[key] = keyOf(*value);
            } else {
                json[key] = *value;
            }
        }
    });
    return json;
}

Status readStatus(const JsonField& field)
{
    Status status;
    QStringList keys;
    forEachStatusField([&]<typename Value>(const char* key, std::optional<Value> Status::* member) {
        keys << key;
        const JsonField given = field[key];
        if (!given.isGiven()) {
            return;
        }
        if constexpr (KeyedEnum<Value>) {
            status.*member = given.choice<Value>();
        } else if constexpr (std::same_as<Value, bool>) {
            status.*member = given.flag();
        } else {
            status.*member = given.integer<int>(0, limits::amount);
        }
    });
    field.allowOnly(keys);
    return status;
}

} // namespace yendor
