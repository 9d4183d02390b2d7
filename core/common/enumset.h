#pragma once

#include "core/common/jsonfield.h"

#include <QJsonArray>
#include <QVarLengthArray>

namespace yendor {

/// Some of the values of an enumeration. In a file it is a list of their keys.
template <KeyedEnum Enum>
class EnumSet
{
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values) {
            set(value);
        }
    }

    [[nodiscard]] static constexpr EnumSet all() { return ~EnumSet(); }

    [[nodiscard]] static EnumSet read(const JsonField& field)
    {
        EnumSet values;
        for (const JsonField& item : field.items(count)) {
            values.set(item.choice<Enum>());
        }
        return values;
    }

    [[nodiscard]] constexpr bool isEmpty() const { return m_bits == 0; }
    [[nodiscard]] constexpr bool has(Enum value) const { return (m_bits & bitOf(value)) != 0; }
    constexpr void set(Enum value, bool on = true) { m_bits = on ? m_bits | bitOf(value) : m_bits & ~bitOf(value); }
    constexpr void remove(Enum value) { set(value, false); }

    /// The value, if there is just one.
    [[nodiscard]] constexpr std::optional<Enum> only() const
    {
        for (const Enum value : valuesOf<Enum>()) {
            if (m_bits == bitOf(value)) {
                return value;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] auto values() const
    {
        QVarLengthArray<Enum, count> list;
        std::ranges::copy_if(valuesOf<Enum>(), std::back_inserter(list), [this](Enum value) { return has(value); });
        return list;
    }

    [[nodiscard]] QJsonArray toJson() const
    {
        QJsonArray keys;
        for (const Enum value : values()) {
            keys << keyOf(value);
        }
        return keys;
    }

    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return withBits(a.m_bits | b.m_bits); }
    friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return withBits(a.m_bits & b.m_bits); }
    friend constexpr EnumSet operator~(EnumSet a) { return withBits(~a.m_bits & ((1U << count) - 1)); }
    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr unsigned count = enumKeys(Enum{}).size();
    static_assert(count < 32);

    static constexpr quint32 bitOf(Enum value) { return 1U << static_cast<unsigned>(value); }

    static constexpr EnumSet withBits(quint32 bits)
    {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }

    quint32 m_bits = 0;
};

} // namespace yendor
