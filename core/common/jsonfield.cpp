#include "core/common/jsonfield.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/common/names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringBuilder>

#include <cmath>

namespace yendor {
namespace {

QString describeValue(const QJsonValue& value)
{
    switch (value.type()) {
    case QJsonValue::Null: return "null";
    case QJsonValue::Bool: return value.toBool() ? "true" : "false";
    case QJsonValue::Double: return QString::number(value.toDouble(), 'g', 16);
    case QJsonValue::String: return inQuotes(value.toString());
    case QJsonValue::Array: return JsonField::tr("a list");
    case QJsonValue::Object: return JsonField::tr("an object");
    case QJsonValue::Undefined: break;
    }
    return JsonField::tr("missing");
}

bool isSameKey(const QString& key, const auto& other, Qt::CaseSensitivity keyCase)
{
    return key.size() == other.size() && key.compare(other, keyCase) == 0;
}

QString joinedPath(const QString& path, const QString& key)
{
    return path.isEmpty() ? key : path % u'.' % key;
}

QString suggestion(const QString& text, const QStringList& names)
{
    const auto nearest = nearestName(text, names);
    return nearest ? JsonField::tr(" Did you mean %1?").arg(inQuotes(*nearest)) : QString();
}

} // namespace

JsonField::JsonField(QJsonValue value, Qt::CaseSensitivity keyCase, QString path)
    : m_value(std::move(value)),
      m_object(m_value.toObject()),
      m_keys(m_object.keys()),
      m_keyCase(keyCase),
      m_path(std::move(path))
{
}

JsonField JsonField::parse(QByteArray json, Qt::CaseSensitivity keyCase)
{
    if (json.size() > limits::inputBytes) {
        throw InputError(tr("The input is larger than the limit of %1 MB.").arg(limits::inputMegabytes));
    }
    if (const QByteArrayView byteOrderMark = "\xEF\xBB\xBF"; json.startsWith(byteOrderMark)) {
        json.remove(0, byteOrderMark.size());
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = json.left(error.offset);
        throw InputError(tr("Not valid JSON at line %1, column %2: %3.")
                             .arg(before.count('\n') + 1)
                             .arg(std::max<qsizetype>(1, before.size() - before.lastIndexOf('\n') - 1))
                             .arg(error.errorString()));
    }
    if (!document.isObject()) {
        throw InputError(tr("The JSON is a list; it must be an object, in braces."));
    }
    return JsonField(document.object(), keyCase);
}

JsonField JsonField::operator[](const char* key) const
{
    expectObject();
    const QLatin1String name(key);
    const auto found =
        std::ranges::find_if(m_keys, [&](const QString& each) { return isSameKey(each, name, m_keyCase); });
    const QJsonValue value = found == m_keys.end() ? QJsonValue(QJsonValue::Undefined)
                                                   : QJsonValue(*(m_object.begin() + (found - m_keys.begin())));
    if (value.isObject() || value.isArray()) {
        return JsonField(value, m_keyCase, pathTo(*found));
    }
    JsonField field(value, m_keyCase, path());
    field.m_key = key;
    return field;
}

void JsonField::allowOnly(const QStringList& keys) const
{
    expectObject();
    for (const QString& key : m_keys) {
        const auto isSame = [&](const QString& other) { return isSameKey(key, other, m_keyCase); };
        if (std::ranges::none_of(keys, isSame)) {
            throw InputError(tr("Unknown field %1; the fields here are %2.").arg(inQuotes(pathTo(key)), keys.join(", "))
                             + suggestion(key, keys));
        }
        if (std::any_of(m_keys.constData(), &key, isSame)) {
            throw InputError(tr("The field %1 is given twice, in different letter case.").arg(inQuotes(pathTo(key))));
        }
    }
}

QList<JsonField> JsonField::items(qsizetype limit) const
{
    if (isGiven() && !m_value.isArray()) {
        refuse(tr("a list"));
    }
    const QJsonArray array = m_value.toArray();
    if (array.size() > limit) {
        throw InputError(tr("%1 has %2 entries; the limit is %3.").arg(m_path).arg(array.size()).arg(limit));
    }
    QList<JsonField> fields;
    fields.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index) {
        fields.emplaceBack(array[index], m_keyCase, m_path % u'[' % QString::number(index) % u']');
    }
    return fields;
}

bool JsonField::flag(bool fallback) const
{
    if (isGiven() && !m_value.isBool()) {
        refuse(tr("true or false"));
    }
    return m_value.toBool(fallback);
}

QString JsonField::text() const
{
    if (!m_value.isString()) {
        refuse(tr("text, in quotes"));
    }
    return m_value.toString();
}

qsizetype JsonField::indexIn(const QStringList& names, const QString& kind) const
{
    const QString wanted = m_value.toString().simplified();
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return name.compare(wanted, Qt::CaseInsensitive) == 0; });
    if (!m_value.isString() || found == names.end()) {
        refuse(kind.isEmpty() ? tr("one of %1").arg(names.join(", ")) : kind, names);
    }
    return found - names.begin();
}

void JsonField::refuse(const QString& allowed, const QStringList& names) const
{
    throw InputError(tr("%1 is %2; it must be %3.").arg(path(), describeValue(m_value), allowed)
                     + (m_value.isString() ? suggestion(m_value.toString(), names) : QString()));
}

qint64 JsonField::wholeNumber(qint64 least, qint64 most) const
{
    const double number = m_value.toDouble();
    if (!m_value.isDouble() || std::trunc(number) != number || number < static_cast<double>(least)
        || number > static_cast<double>(most)) {
        refuse(tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return m_value.toInteger();
}

void JsonField::expectObject() const
{
    if (!m_value.isObject() && isGiven()) {
        refuse(tr("an object, in braces"));
    }
}

QString JsonField::path() const
{
    return m_key.empty() ? m_path : joinedPath(m_path, QString::fromStdString(m_key));
}

QString JsonField::pathTo(const QString& key) const
{
    return joinedPath(path(), key);
}

} // namespace yendor
