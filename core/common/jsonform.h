#pragma once

#include "core/common/enumset.h"
#include "core/common/jsonfield.h"
#include "core/common/savedfield.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace yendor {

/// How a type stands in a saved game. `read` throws InputError, as JsonField does. This one is for a struct that has
/// savedFields(): an object, less the members that have their default.
template <typename Record>
struct JsonForm {
    static QJsonObject write(const Record& record)
    {
        QJsonObject json;
        forEachField([&, blank = Record{}]<typename Base, typename Value>(const SavedField<Base, Value>& field) {
            if (record.*field.member != blank.*field.member) {
                json.insert(QLatin1String(field.key), JsonForm<Value>::write(record.*field.member));
            }
        });
        return json;
    }

    static Record read(const JsonField& json, Range = {})
    {
        Record record{};
        QStringList keys;
        forEachField([&]<typename Base, typename Value>(const SavedField<Base, Value>& field) {
            keys << field.key;
            if (const JsonField given = json[field.key]; given.isGiven()) {
                record.*field.member = JsonForm<Value>::read(given, field.allowed);
            }
        });
        json.allowOnly(keys);
        return record;
    }

private:
    static void forEachField(auto visit)
    {
        std::apply([&](const auto&... fields) { (visit(fields), ...); }, Record::savedFields());
    }
};

template <>
struct JsonForm<bool> {
    static QJsonValue write(bool flag) { return flag; }
    static bool read(const JsonField& json, Range) { return json.flag(); }
};

template <std::integral Number>
struct JsonForm<Number> {
    static QJsonValue write(qint64 number) { return number; }
    static Number read(const JsonField& json, Range allowed)
    {
        return static_cast<Number>(json.integer(allowed.least, allowed.most));
    }
};

template <>
struct JsonForm<QString> {
    static QJsonValue write(const QString& text) { return text; }
    static QString read(const JsonField& json, Range) { return json.text(); }
};

template <>
struct JsonForm<QChar> {
    static QJsonValue write(QChar letter) { return QString(letter); }
    static QChar read(const JsonField& json, Range)
    {
        if (json.text().size() != 1) {
            json.refuse(JsonField::tr("one letter"));
        }
        return json.text().front();
    }
};

template <KeyedEnum Enum>
struct JsonForm<Enum> {
    static QJsonValue write(Enum value) { return keyOf(value); }
    static Enum read(const JsonField& json, Range) { return json.choice<Enum>(); }
};

template <KeyedEnum Enum>
struct JsonForm<EnumSet<Enum>> {
    static QJsonValue write(EnumSet<Enum> values) { return values.toJson(); }
    static EnumSet<Enum> read(const JsonField& json, Range) { return EnumSet<Enum>::read(json); }
};

template <typename Value>
struct JsonForm<std::optional<Value>> {
    static QJsonValue write(const std::optional<Value>& value)
    {
        return value ? QJsonValue(JsonForm<Value>::write(*value)) : QJsonValue();
    }
    static std::optional<Value> read(const JsonField& json, Range allowed)
    {
        return JsonForm<Value>::read(json, allowed);
    }
};

template <typename Value>
struct JsonForm<QList<Value>> {
    static QJsonValue write(const QList<Value>& list)
    {
        QJsonArray json;
        for (const Value& each : list) {
            json << JsonForm<Value>::write(each);
        }
        return json;
    }

    static QList<Value> read(const JsonField& json, Range allowed)
    {
        QList<Value> list;
        for (const JsonField& each : json.items(allowed.most)) {
            list << JsonForm<Value>::read(each, anyAmount);
        }
        return list;
    }
};

/// A list of entries, since the names of an object's fields are read in any letter case.
template <typename Key, typename Value>
struct JsonForm<QMap<Key, Value>> {
    static QJsonValue write(const QMap<Key, Value>& map)
    {
        QJsonArray json;
        for (const auto& [key, value] : map.asKeyValueRange()) {
            json << QJsonObject{{"key", JsonForm<Key>::write(key)}, {"value", JsonForm<Value>::write(value)}};
        }
        return json;
    }

    static QMap<Key, Value> read(const JsonField& json, Range allowed)
    {
        QMap<Key, Value> map;
        for (const JsonField& entry : json.items(allowed.most)) {
            entry.allowOnly({"key", "value"});
            map.insert(JsonForm<Key>::read(entry["key"], anyAmount), JsonForm<Value>::read(entry["value"], anyAmount));
        }
        return map;
    }
};

} // namespace yendor
