#pragma once

#include "core/common/enumkeys.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <concepts>
#include <string>

namespace yendor {

/// A JSON value that knows where it stands, for reading requests and game files strictly. Each reader returns a valid
/// value or throws an InputError that names the field, quotes what it holds and says what is allowed.
/// A reader with a `fallback` accepts a field that is missing or null.
class JsonField
{
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    /// `keyCase` is how the names of fields are matched, here and in all that is nested.
    explicit JsonField(QJsonValue value, Qt::CaseSensitivity keyCase = Qt::CaseSensitive, QString path = {});

    /// Parses a JSON object. A syntax error is reported with its line and column.
    [[nodiscard]] static JsonField parse(QByteArray json, Qt::CaseSensitivity keyCase = Qt::CaseSensitive);

    [[nodiscard]] const QJsonValue& value() const { return m_value; }
    [[nodiscard]] bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }

    /// A field of this object. Every field of a missing object is missing.
    [[nodiscard]] JsonField operator[](const char* key) const;
    /// Refuses an object that has any other field.
    void allowOnly(const QStringList& keys) const;
    /// The elements of a list of at most `limit`. A missing list is empty.
    [[nodiscard]] QList<JsonField> items(qsizetype limit) const;

    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString text(const QString& fallback) const { return isGiven() ? text() : fallback; }

    template <std::integral Integer>
    [[nodiscard]] Integer integer(Integer least, Integer most) const
    {
        return static_cast<Integer>(wholeNumber(least, most));
    }

    template <std::integral Integer>
    [[nodiscard]] Integer integer(Integer least, Integer most, Integer fallback) const
    {
        return isGiven() ? integer(least, most) : fallback;
    }

    /// The index of this text among `names`, in any letter case. `kind` describes a list too long to spell out.
    [[nodiscard]] qsizetype indexIn(const QStringList& names, const QString& kind = {}) const;

    template <KeyedEnum Enum>
    [[nodiscard]] Enum choice() const
    {
        static const QStringList keys = keysOf<Enum>();
        return static_cast<Enum>(indexIn(keys));
    }

    template <KeyedEnum Enum>
    [[nodiscard]] Enum choice(Enum fallback) const
    {
        return isGiven() ? choice<Enum>() : fallback;
    }

    /// Throws `<field> is <value>; it must be <allowed>.`, and suggests the nearest of `names`.
    [[noreturn]] void refuse(const QString& allowed, const QStringList& names = {}) const;

private:
    [[nodiscard]] qint64 wholeNumber(qint64 least, qint64 most) const;
    /// Refuses anything but an object, or nothing.
    void expectObject() const;
    [[nodiscard]] QString path() const;
    [[nodiscard]] QString pathTo(const QString& key) const;

    QJsonValue m_value;
    /// Both are empty unless it is an object.
    QJsonObject m_object;
    QStringList m_keys;
    Qt::CaseSensitivity m_keyCase;
    QString m_path;
    /// If not empty, m_path is the parent's and this follows it. Most fields are never asked for their path.
    std::string m_key;
};

} // namespace yendor
