#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace yendor {

/// An enumeration that files and queries spell out. Declare `enumKeys(Enum)` beside it, returning a std::array with
/// one key for each enumerator, in order. Keys are part of the file format and of the query protocol.
template <typename Enum>
concept KeyedEnum = requires(Enum value) { enumKeys(value); };

template <KeyedEnum Enum>
[[nodiscard]] QString keyOf(Enum value)
{
    return QString::fromLatin1(enumKeys(value).at(static_cast<std::size_t>(value)));
}

/// Every enumerator, in order.
template <KeyedEnum Enum>
[[nodiscard]] constexpr auto valuesOf()
{
    std::array<Enum, enumKeys(Enum{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values.at(index) = static_cast<Enum>(index);
    }
    return values;
}

template <KeyedEnum Enum>
[[nodiscard]] QStringList keysOf()
{
    QStringList keys;
    for (const Enum value : valuesOf<Enum>()) {
        keys << keyOf(value);
    }
    return keys;
}

/// The enumerator with this key, in any letter case.
template <KeyedEnum Enum>
[[nodiscard]] std::optional<Enum> fromKey(QStringView key)
{
    for (const Enum value : valuesOf<Enum>()) {
        const QLatin1String own(enumKeys(value).at(static_cast<std::size_t>(value)));
        if (key.size() == own.size() && key.compare(own, Qt::CaseInsensitive) == 0) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace yendor
