#include "core/common/versionname.h"

#include "core/common/enumkeys.h"
#include "core/common/jsonfield.h"

#include <QVersionNumber>

namespace yendor {

QString versionName(GameVersion version)
{
    return isNetHack(version) ? "NetHack " + keyOf(version) : shortVersionName(version);
}

QString shortVersionName(GameVersion version)
{
    switch (version) {
    case GameVersion::NetHack322:
    case GameVersion::NetHack343:
    case GameVersion::NetHack367:
    case GameVersion::NetHack500: return keyOf(version);
    case GameVersion::FiqHack: break;
    }
    return QStringLiteral("FIQHack");
}

std::optional<GameVersion> versionNamed(const QString& text)
{
    const QString name = text.trimmed();
    qsizetype length = 0;
    const QVersionNumber number = QVersionNumber::fromString(name, &length);
    if (number.isNull() || length < name.size() || number.segmentCount() > 3) {
        return fromKey<GameVersion>(name);
    }
    const QVersionNumber series(number.majorVersion(), number.minorVersion());
    for (const GameVersion version : valuesOf<GameVersion>()) {
        if (series.isPrefixOf(QVersionNumber::fromString(keyOf(version)))) {
            return version;
        }
    }
    return series == QVersionNumber(3, 7) ? std::optional(GameVersion::NetHack500) : std::nullopt;
}

std::optional<GameVersion> versionIn(const JsonField& field)
{
    const auto version = versionNamed(field.value().toVariant().toString());
    return version || !field.isGiven() ? version : field.choice<GameVersion>();
}

} // namespace yendor
